// Where windows and their bins lie. Shared by the CPU and CUDA kernels; free of TensorFlow.
#pragma once

#include <cstdint>

#ifdef __CUDACC__
#define PSRPN_ANYWHERE __host__ __device__
#else
#define PSRPN_ANYWHERE
#endif

namespace psrpn {

// A fixed bound lets the whole geometry travel to a CUDA kernel as one argument.
constexpr int kMaxWindows = 64;
// Keeps products of a side and a bin number far inside an int.
constexpr int kMaxSide = 4096;
// An anchor index that pools to zero, for padding lists of unequal length.
constexpr int kNoAnchor = -1;

struct Span {
  int begin, end;
  PSRPN_ANYWHERE int size() const { return end - begin; }
};

// Cells that bin `index` of `k` covers along a side. Bins overlap unless k divides the side.
PSRPN_ANYWHERE inline Span Bin(int index, int side, int k) {
  return {index * side / k, ((index + 1) * side + k - 1) / k};
}

// One window size, at every position wholly inside the map.
struct Window {
  int width, height;
  int rows, columns;
  int64_t first_anchor;
};

struct Anchor {
  int width, height, row, column;
};

// Maps are [batch, height, width, outputs * k * k]; pooled values are [batch, anchors, outputs].
struct Geometry {
  int batch, height, width, outputs, k;
  int window_count = 0;
  int64_t anchors = 0;
  Window windows[kMaxWindows] = {};

  void AddWindow(int window_width, int window_height) {
    const bool fits = window_width <= width && window_height <= height;
    const int rows = fits ? height - window_height + 1 : 0;
    const int columns = fits ? width - window_width + 1 : 0;
    windows[window_count++] = {window_width, window_height, rows, columns, anchors};
    anchors += int64_t{rows} * columns;
  }

  PSRPN_ANYWHERE int channels() const { return outputs * k * k; }
  PSRPN_ANYWHERE int64_t Cell(int64_t image, int64_t row, int64_t column) const {
    return ((image * height + row) * width + column) * channels();
  }
  PSRPN_ANYWHERE int64_t map_size() const { return Cell(batch, 0, 0); }

  // `index` must be in [0, anchors).
  PSRPN_ANYWHERE Anchor Locate(int64_t index) const {
    int found = window_count - 1;
    while (windows[found].first_anchor > index) --found;
    const Window& window = windows[found];
    const int64_t place = index - window.first_anchor;
    return {window.width, window.height, static_cast<int>(place / window.columns),
            static_cast<int>(place % window.columns)};
  }
};

// Calls visit(offset into the maps, weight) for each term of one anchor's output 0.
// Output c reads c * k * k further on.
template <typename Visit>
PSRPN_ANYWHERE inline void ForEachTerm(const Geometry& g, int image, int64_t index, Visit visit) {
  const Anchor anchor = g.Locate(index);
  for (int i = 0; i < g.k; ++i) {
    const Span rows = Bin(i, anchor.height, g.k);
    for (int j = 0; j < g.k; ++j) {
      const Span columns = Bin(j, anchor.width, g.k);
      const float weight = 1.0f / (static_cast<float>(g.k * g.k) * rows.size() * columns.size());
      for (int y = rows.begin; y < rows.end; ++y) {
        for (int x = columns.begin; x < columns.end; ++x) {
          visit(g.Cell(image, anchor.row + y, anchor.column + x) + i * g.k + j, weight);
        }
      }
    }
  }
}

}  // namespace psrpn
