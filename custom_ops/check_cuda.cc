// Checks the four CUDA kernels against the CPU kernels and times them. Run it with `make cuda-check`.
#include <cuda_runtime.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <vector>

#include "window_pool_cpu.h"
#include "window_pool_cuda.h"

namespace {

using psrpn::Geometry;

constexpr int kChosen = 1000;
constexpr int kRepeats = 20;
constexpr float kTolerance = 1e-4f;
std::mt19937 generator(0);

void Require(cudaError_t error) {
  if (error == cudaSuccess) return;
  std::fprintf(stderr, "CUDA: %s\n", cudaGetErrorString(error));
  std::exit(2);
}

template <typename T>
struct DeviceCopy {
  explicit DeviceCopy(const std::vector<T>& host) {
    Require(cudaMalloc(&data, (host.size() + 1) * sizeof(T)));
    Require(cudaMemcpy(data, host.data(), host.size() * sizeof(T), cudaMemcpyHostToDevice));
  }
  DeviceCopy(const DeviceCopy&) = delete;
  ~DeviceCopy() { cudaFree(data); }
  T* data;
};

// `run(kernels, from, to)` makes the same call on either set of kernels.
template <typename Run>
bool Agrees(const char* name, int64_t inputs, int64_t outputs, int32_t* anchor_space, Run run) {
  std::vector<float> from(inputs), wanted(outputs), got(outputs, NAN);
  std::normal_distribution<float> normal;
  for (float& value : from) value = normal(generator);
  const auto serially = [](int64_t count, const psrpn::RangeWork& work) { work(0, count); };
  run(psrpn::CpuKernels{serially}, from.data(), wanted.data());

  const DeviceCopy<float> device_from(from), device_to(got);
  const auto on_device = [&](int times) {
    for (int n = 0; n < times; ++n) {
      run(psrpn::CudaKernels{nullptr, anchor_space}, device_from.data, device_to.data);
    }
    Require(cudaGetLastError());
    Require(cudaDeviceSynchronize());
  };
  on_device(1);
  const auto start = std::chrono::steady_clock::now();
  on_device(kRepeats);
  const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
  Require(cudaMemcpy(got.data(), device_to.data, outputs * sizeof(float), cudaMemcpyDeviceToHost));

  const bool same = std::equal(got.begin(), got.end(), wanted.begin(),
                               [](float a, float b) { return std::fabs(a - b) <= kTolerance; });
  std::printf("  %-11s %8.3f ms  %s\n", name, took.count() / kRepeats, same ? "ok" : "DIFFERS");
  return same;
}

bool Check(Geometry g, const std::vector<std::pair<int, int>>& windows) {
  for (const auto& [width, height] : windows) g.AddWindow(width, height);
  std::printf("maps [%d, %d, %d, %d], k = %d, %lld anchors\n", g.batch, g.height, g.width,
              g.channels(), g.k, static_cast<long long>(g.anchors));
  std::vector<int32_t> anchors(g.batch * kChosen);
  std::uniform_int_distribution<int32_t> any_anchor(psrpn::kNoAnchor, g.anchors - 1);
  for (int32_t& anchor : anchors) anchor = any_anchor(generator);
  const DeviceCopy<int32_t> space(anchors);
  const int64_t maps = g.map_size(), dense = g.batch * g.anchors * g.outputs;
  const int64_t chosen = anchors.size() * g.outputs;

  bool same = Agrees("Pool", maps, dense, space.data,
                     [&](auto kernels, auto from, auto to) { kernels.Pool(g, from, to); });
  same &= Agrees("PoolGrad", dense, maps, space.data,
                 [&](auto kernels, auto from, auto to) { kernels.PoolGrad(g, from, to); });
  same &= Agrees("PoolAt", maps, chosen, space.data, [&](auto kernels, auto from, auto to) {
    kernels.PoolAt(g, from, anchors.data(), kChosen, to);
  });
  same &= Agrees("PoolAtGrad", chosen, maps, space.data, [&](auto kernels, auto from, auto to) {
    kernels.PoolAtGrad(g, from, anchors.data(), kChosen, to);
  });
  return same;
}

}  // namespace

int main() {
  // The paper's D2 at 640×640; overlapping bins and a window that does not fit; no anchors at all.
  bool same = Check({1, 160, 160, 5, 4}, {{8, 8}, {4, 8}, {8, 4}, {3, 9}, {9, 3}, {4, 4}, {2, 4}, {4, 2}});
  same &= Check({3, 11, 37, 2, 3}, {{1, 1}, {40, 2}, {7, 5}, {37, 11}});
  same &= Check({2, 3, 3, 1, 4}, {{8, 8}});
  return same ? 0 : 1;
}
