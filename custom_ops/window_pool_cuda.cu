#include <cuda_runtime.h>

#include <algorithm>

#include "window_pool_cuda.h"

namespace psrpn {
namespace {

constexpr int kThreads = 256;
constexpr int64_t kMaxBlocks = 1 << 16;

#define PSRPN_GRID_LOOP(n, count)                                           \
  for (int64_t n = blockIdx.x * int64_t{kThreads} + threadIdx.x; n < count; \
       n += gridDim.x * int64_t{kThreads})

// One thread for each pooled value. Null `anchors` means all of them, in order.
__global__ void Gather(int64_t count, const Geometry g, const float* maps, const int32_t* anchors,
                       int64_t chosen, float* pooled) {
  PSRPN_GRID_LOOP(n, count) {
    const int64_t slot = n / g.outputs;
    const int64_t anchor = anchors ? anchors[slot] : slot % chosen;
    const float* output_maps = maps + n % g.outputs * g.k * g.k;
    float sum = 0;
    if (anchor != kNoAnchor) {
      ForEachTerm(g, slot / chosen, anchor,
                  [&](int64_t at, float weight) { sum += weight * output_maps[at]; });
    }
    pooled[n] = sum;
  }
}

__global__ void Scatter(int64_t count, const Geometry g, const float* pooled_grad,
                        const int32_t* anchors, int64_t chosen, float* maps_grad) {
  PSRPN_GRID_LOOP(n, count) {
    const int64_t slot = n / g.outputs;
    if (anchors[slot] == kNoAnchor) continue;
    float* output_maps = maps_grad + n % g.outputs * g.k * g.k;
    const float grad = pooled_grad[n];
    ForEachTerm(g, slot / chosen, anchors[slot],
                [&](int64_t at, float weight) { atomicAdd(output_maps + at, weight * grad); });
  }
}

// One thread for each map value sums the anchors whose bin covers it, so nothing is atomic.
__global__ void GatherGrad(int64_t count, const Geometry g, const float* pooled_grad,
                           float* maps_grad) {
  PSRPN_GRID_LOOP(n, count) {
    const int channel = n % g.channels();
    const int64_t cell = n / g.channels();
    const int x = cell % g.width, y = cell / g.width % g.height;
    const int64_t image = cell / g.width / g.height;
    const float* grads = pooled_grad + image * g.anchors * g.outputs + channel / (g.k * g.k);
    float total = 0;
    for (int w = 0; w < g.window_count; ++w) {
      const Window window = g.windows[w];
      const Span rows = Bin(channel / g.k % g.k, window.height, g.k);
      const Span columns = Bin(channel % g.k, window.width, g.k);
      const Span tops{max(y - rows.end + 1, 0), min(y - rows.begin + 1, window.rows)};
      const Span lefts{max(x - columns.end + 1, 0), min(x - columns.begin + 1, window.columns)};
      float sum = 0;
      for (int64_t top = tops.begin; top < tops.end; ++top) {
        for (int left = lefts.begin; left < lefts.end; ++left) {
          sum += grads[(window.first_anchor + top * window.columns + left) * g.outputs];
        }
      }
      total += sum / (static_cast<float>(g.k * g.k) * rows.size() * columns.size());
    }
    maps_grad[n] = total;
  }
}

template <typename Kernel, typename... Arguments>
void Launch(void* stream, Kernel kernel, int64_t count, Arguments... arguments) {
  if (count == 0) return;
  const int blocks = std::min((count + kThreads - 1) / kThreads, kMaxBlocks);
  kernel<<<blocks, kThreads, 0, static_cast<cudaStream_t>(stream)>>>(count, arguments...);
}

const int32_t* Upload(const CudaKernels& kernels, const int32_t* anchors, int64_t count) {
  const auto stream = static_cast<cudaStream_t>(kernels.stream);
  cudaMemcpyAsync(kernels.anchor_space, anchors, count * sizeof(int32_t), cudaMemcpyHostToDevice,
                  stream);
  // The caller may free pinned host memory as soon as the op returns.
  cudaStreamSynchronize(stream);
  return kernels.anchor_space;
}

}  // namespace

void CudaKernels::Pool(const Geometry& g, const float* maps, float* pooled) const {
  Launch(stream, Gather, g.batch * g.anchors * g.outputs, g, maps, nullptr, g.anchors, pooled);
}

void CudaKernels::PoolGrad(const Geometry& g, const float* pooled_grad, float* maps_grad) const {
  Launch(stream, GatherGrad, g.map_size(), g, pooled_grad, maps_grad);
}

void CudaKernels::PoolAt(const Geometry& g, const float* maps, const int32_t* anchors,
                         int64_t chosen, float* pooled) const {
  Launch(stream, Gather, g.batch * chosen * g.outputs, g, maps,
         Upload(*this, anchors, g.batch * chosen), chosen, pooled);
}

void CudaKernels::PoolAtGrad(const Geometry& g, const float* pooled_grad, const int32_t* anchors,
                             int64_t chosen, float* maps_grad) const {
  cudaMemsetAsync(maps_grad, 0, g.map_size() * sizeof(float), static_cast<cudaStream_t>(stream));
  Launch(stream, Scatter, g.batch * chosen * g.outputs, g, pooled_grad,
         Upload(*this, anchors, g.batch * chosen), chosen, maps_grad);
}

const char* CudaKernels::TakeError() {
  const cudaError_t error = cudaGetLastError();
  return error == cudaSuccess ? nullptr : cudaGetErrorString(error);
}

}  // namespace psrpn
