// The vectorised loops from which dense pooling is made.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <vector>

#ifdef __clang__
#define PSRPN_SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define PSRPN_SHUFFLE(a, b, ...) __builtin_shuffle(a, b, Lanes{__VA_ARGS__})
#endif

namespace psrpn {

#define PSRPN_INLINE __attribute__((always_inline)) inline

// The widest vector, in floats. Rows are read and written up to a multiple of it.
constexpr int kBlock = 16;

struct Term {
  const float* row;
  float weight;
};

template <typename Vector, int kVectors>
PSRPN_INLINE void SumVectors(const std::vector<Term>& terms, int64_t shift, float* sum) {
  constexpr int kLanes = sizeof(Vector) / sizeof(float);
  Vector sums[kVectors] = {};
  for (const Term& term : terms) {
    for (int n = 0; n < kVectors; ++n) {
      Vector values;
      std::memcpy(&values, term.row + shift + n * kLanes, sizeof values);
      sums[n] += term.weight * values;
    }
  }
  for (int n = 0; n < kVectors; ++n) std::memcpy(sum + n * kLanes, &sums[n], sizeof(Vector));
}

// sum[x] = the weighted sum over terms of row[shift + x]
template <typename Vector>
PSRPN_INLINE void SumRowsIn(const std::vector<Term>& terms, int64_t shift, int64_t length,
                            float* sum) {
  constexpr int kLanes = sizeof(Vector) / sizeof(float);
  int64_t x = 0;
  // Five sums at a time hide the latency of each addition.
  for (; x + 4 * kLanes < length; x += 5 * kLanes) SumVectors<Vector, 5>(terms, shift + x, sum + x);
  for (; x < length; x += kLanes) SumVectors<Vector, 1>(terms, shift + x, sum + x);
}

// to[column * to_pitch + row] = from[row * from_pitch + column]
PSRPN_INLINE void TransposeTiles(const float* from, int64_t from_pitch, int rows, int columns,
                                 float* to, int64_t to_pitch) {
  using Eight = float __attribute__((vector_size(32)));
  using Lanes [[maybe_unused]] = int32_t __attribute__((vector_size(32)));
  const int tiled_rows = columns < 8 ? 0 : rows / 8 * 8, tiled_columns = columns / 8 * 8;
  for (int row = 0; row < tiled_rows; row += 8) {
    for (int column = 0; column < tiled_columns; column += 8) {
      Eight a[8], b[8];
      for (int n = 0; n < 8; ++n) std::memcpy(&a[n], from + (row + n) * from_pitch + column, 32);
      // Three rounds of interleaving transpose an 8 by 8 tile.
      for (int round = 0; round < 3; ++round) {
        for (int n = 0; n < 4; ++n) {
          b[2 * n] = PSRPN_SHUFFLE(a[n], a[n + 4], 0, 8, 1, 9, 2, 10, 3, 11);
          b[2 * n + 1] = PSRPN_SHUFFLE(a[n], a[n + 4], 4, 12, 5, 13, 6, 14, 7, 15);
        }
        for (int n = 0; n < 8; ++n) a[n] = b[n];
      }
      for (int n = 0; n < 8; ++n) std::memcpy(to + (column + n) * to_pitch + row, &a[n], 32);
    }
  }
  for (int row = 0; row < rows; ++row) {
    for (int column = row < tiled_rows ? tiled_columns : 0; column < columns; ++column) {
      to[column * to_pitch + row] = from[row * from_pitch + column];
    }
  }
}

// One copy of each loop for each instruction set. The CPU's best is picked when the library loads.
#define PSRPN_DEFINE_LOOPS(target, bytes)                                                         \
  target static void SumRows(const std::vector<Term>& terms, int64_t shift, int64_t length,       \
                             float* sum) {                                                        \
    SumRowsIn<Floats##bytes>(terms, shift, length, sum);                                          \
  }                                                                                               \
  target static void Transpose(const float* from, int64_t from_pitch, int rows, int columns,      \
                               float* to, int64_t to_pitch) {                                     \
    TransposeTiles(from, from_pitch, rows, columns, to, to_pitch);                                \
  }

using Floats16 = float __attribute__((vector_size(16)));
using Floats32 = float __attribute__((vector_size(32)));
using Floats64 = float __attribute__((vector_size(64)));

#if defined(__x86_64__) && defined(__GLIBC__)
PSRPN_DEFINE_LOOPS(__attribute__((target("default"))), 16)
PSRPN_DEFINE_LOOPS(__attribute__((target("avx2,fma"))), 32)
PSRPN_DEFINE_LOOPS(__attribute__((target("avx512f"))), 64)
#else
PSRPN_DEFINE_LOOPS(, 16)
#endif

// to[x * count + line] = from[line * pitch + x]. `from` holds at least eight lines.
static void Interleave(const float* from, int64_t pitch, int count, int length, float* to) {
  if (count == 1) {
    std::memcpy(to, from, length * sizeof(float));
  } else if (count >= 8) {
    Transpose(from, pitch, count, length, to, count);
  } else {
    // Whole tiles of eight lines overshoot each cell, and the next cell overwrites the excess.
    const int tiled = std::max(length - 8, 0) / 8 * 8;
    Transpose(from, pitch, 8, tiled, to, count);
    Transpose(from + tiled, pitch, count, length - tiled, to + tiled * count, count);
  }
}

}  // namespace psrpn
