// Dense pooling is separable. Each map row is transposed once into one line a channel; both passes
// are then weighted sums of whole lines. Windows of one height share their vertical pass. Sums are
// local, unlike an integral image's, so a small bin loses nothing to rounding.
#include "window_pool_cpu.h"

#include <algorithm>
#include <map>
#include <memory>

#include "row_arithmetic.h"

namespace psrpn {
namespace {

// The last `depth` rows, each of `count` zero-filled lines with `margin` spare floats either side.
class Lines {
 public:
  Lines(int depth, int count, int width, int margin = 0)
      : pitch(RoundUp(width, kBlock) + RoundUp(margin, kBlock)),
        depth_(depth),
        count_(count),
        storage_((int64_t{depth} * count + 1) * pitch + 2 * kBlock) {
    void* start = storage_.data() + RoundUp(margin, kBlock);
    size_t space = 2 * kBlock * sizeof(float);
    first_ = static_cast<float*>(std::align(kBlock * sizeof(float), 1, start, space));
  }
  float* At(int row, int line) { return first_ + (int64_t{row % depth_} * count_ + line) * pitch; }

  const int64_t pitch;

 private:
  static int64_t RoundUp(int64_t n, int step) { return (n + step - 1) / step * step; }
  int depth_, count_;
  std::vector<float> storage_;
  float* first_;
};

struct Tap {
  int bin, offset;
  float weight;
};

std::vector<Tap> Taps(int side, int k) {
  std::vector<Tap> taps;
  for (int bin = 0; bin < k; ++bin) {
    const Span span = Bin(bin, side, k);
    for (int at = span.begin; at < span.end; ++at) taps.push_back({bin, at, 1.f / k / span.size()});
  }
  return taps;
}

struct HeightGroup {
  std::vector<Tap> down;
  std::vector<std::pair<Window, std::vector<Tap>>> across;
};

struct Plan {
  explicit Plan(const Geometry& g) {
    for (int n = 0; n < g.window_count; ++n) {
      const Window& window = g.windows[n];
      if (window.rows == 0) continue;
      by_height[window.height].down = Taps(window.height, g.k);
      by_height[window.height].across.emplace_back(window, Taps(window.width, g.k));
      tallest = std::max(tallest, window.height);
      widest = std::max(widest, window.width);
    }
  }
  std::map<int, HeightGroup> by_height;
  int tallest = 1, widest = 1;
};

int64_t PooledRow(const Geometry& g, const Window& window, int image, int row) {
  return (image * g.anchors + window.first_anchor + int64_t{row} * window.columns) * g.outputs;
}

void PoolStrip(const Geometry& g, const Plan& plan, int image, Span strip, const float* maps,
               float* pooled) {
  const int k = g.k;
  Lines recent(plan.tallest, g.channels(), g.width);
  Lines columns(1, g.outputs * k, g.width);
  Lines result(1, std::max(g.outputs, 8), g.width);
  std::vector<Term> terms;
  for (int y = strip.begin, loaded = y; y < strip.end; ++y) {
    for (; loaded < std::min(y + plan.tallest, g.height); ++loaded) {
      Transpose(maps + g.Cell(image, loaded, 0), g.channels(), g.width, g.channels(),
                recent.At(loaded, 0), recent.pitch);
    }
    for (const auto& [height, group] : plan.by_height) {
      if (y + height > g.height) break;
      terms.clear();
      for (Tap tap : group.down) terms.push_back({recent.At(y + tap.offset, tap.bin * k), tap.weight});
      // The k lines of one row of bins lie end to end, and are summed as one.
      for (int c = 0; c < g.outputs; ++c) {
        SumRows(terms, c * k * k * recent.pitch, k * recent.pitch, columns.At(0, c * k));
      }
      for (const auto& [window, taps] : group.across) {
        terms.clear();
        for (Tap tap : taps) terms.push_back({columns.At(0, tap.bin) + tap.offset, tap.weight});
        for (int c = 0; c < g.outputs; ++c) {
          SumRows(terms, c * k * columns.pitch, window.columns, result.At(0, c));
        }
        Interleave(result.At(0, 0), result.pitch, g.outputs, window.columns,
                   pooled + PooledRow(g, window, image, y));
      }
    }
  }
}

// The forward passes in reverse: spread each anchor row across, then gather the rows above.
void PoolGradStrip(const Geometry& g, const Plan& plan, int image, Span strip,
                   const float* pooled_grad, float* maps_grad) {
  const int k = g.k;
  Lines incoming(g.window_count, g.outputs, g.width, plan.widest);
  Lines spread(plan.tallest, plan.by_height.size() * g.outputs * k, g.width);
  Lines result(1, g.channels(), g.width);
  std::vector<std::vector<Term>> across(k), down(k);
  for (int y = std::max(strip.begin - plan.tallest + 1, 0); y < strip.end; ++y) {
    for (auto& terms : down) terms.clear();
    int slot = 0, line = 0;
    for (const auto& [height, group] : plan.by_height) {
      if (y + height <= g.height) {
        for (auto& terms : across) terms.clear();
        for (const auto& [window, taps] : group.across) {
          float* row = incoming.At(slot++, 0);
          Transpose(pooled_grad + PooledRow(g, window, image, y), g.outputs, window.columns,
                    g.outputs, row, incoming.pitch);
          for (Tap tap : taps) across[tap.bin].push_back({row - tap.offset, tap.weight});
        }
        for (int n = 0; n < g.outputs * k; ++n) {
          SumRows(across[n % k], n / k * incoming.pitch, g.width, spread.At(y, line + n));
        }
      }
      for (Tap tap : group.down) {
        const int top = y - tap.offset;
        if (top >= 0 && top + height <= g.height) {
          down[tap.bin].push_back({spread.At(top, line), tap.weight});
        }
      }
      line += g.outputs * k;
    }
    if (y < strip.begin) continue;
    for (int n = 0; n < g.channels(); ++n) {
      const int c = n / (k * k), i = n / k % k, j = n % k;
      SumRows(down[i], (c * k + j) * spread.pitch, g.width, result.At(0, n));
    }
    Transpose(result.At(0, 0), result.pitch, g.channels(), g.width,
              maps_grad + g.Cell(image, y, 0), g.channels());
  }
}

template <typename StripKernel>
void OverStrips(const ParallelFor& parallel_for, const Geometry& g, StripKernel kernel,
                const float* from, float* to) {
  const Plan plan(g);
  parallel_for(int64_t{g.batch} * g.height, [&](int64_t begin, int64_t end) {
    while (begin < end) {
      const int first = begin % g.height;
      const Span strip{first, static_cast<int>(std::min<int64_t>(g.height, first + end - begin))};
      kernel(g, plan, begin / g.height, strip, from, to);
      begin += strip.size();
    }
  });
}

}  // namespace

void CpuKernels::Pool(const Geometry& g, const float* maps, float* pooled) const {
  OverStrips(parallel_for, g, PoolStrip, maps, pooled);
}

void CpuKernels::PoolGrad(const Geometry& g, const float* pooled_grad, float* maps_grad) const {
  OverStrips(parallel_for, g, PoolGradStrip, pooled_grad, maps_grad);
}

void CpuKernels::PoolAt(const Geometry& g, const float* maps, const int32_t* anchors,
                        int64_t chosen, float* pooled) const {
  parallel_for(g.batch * chosen, [&](int64_t begin, int64_t end) {
    std::fill(pooled + begin * g.outputs, pooled + end * g.outputs, 0.f);
    for (int64_t n = begin; n < end; ++n) {
      if (anchors[n] == kNoAnchor) continue;
      float* sums = pooled + n * g.outputs;
      ForEachTerm(g, n / chosen, anchors[n], [&](int64_t at, float weight) {
        for (int c = 0; c < g.outputs; ++c) sums[c] += weight * maps[at + c * g.k * g.k];
      });
    }
  });
}

void CpuKernels::PoolAtGrad(const Geometry& g, const float* pooled_grad, const int32_t* anchors,
                            int64_t chosen, float* maps_grad) const {
  // Anchors of one image overlap, so an image belongs to one thread.
  parallel_for(g.batch, [&](int64_t begin, int64_t end) {
    std::fill(maps_grad + g.Cell(begin, 0, 0), maps_grad + g.Cell(end, 0, 0), 0.f);
    for (int64_t n = begin * chosen; n < end * chosen; ++n) {
      if (anchors[n] == kNoAnchor) continue;
      const float* grads = pooled_grad + n * g.outputs;
      ForEachTerm(g, n / chosen, anchors[n], [&](int64_t at, float weight) {
        for (int c = 0; c < g.outputs; ++c) maps_grad[at + c * g.k * g.k] += weight * grads[c];
      });
    }
  });
}

}  // namespace psrpn
