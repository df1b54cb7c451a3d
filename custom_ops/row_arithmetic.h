// The vectorised loops from which dense pooling is made.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <vector>

// One copy for each instruction set, picked when the library loads, so a build runs on any CPU.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define PSRPN_VECTORISED __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define PSRPN_VECTORISED
#endif

#ifdef __clang__
#define PSRPN_SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define PSRPN_SHUFFLE(a, b, ...) __builtin_shuffle(a, b, Lanes{__VA_ARGS__})
#endif

namespace psrpn {

// Rows are summed this many floats at a time, so buffers are padded to a multiple of it.
constexpr int kBlock = 32;

struct Term {
  const float* row;
  float weight;
};

// sum[x] = the weighted sum over terms of row[shift + x]. `length` is rounded up to kBlock.
PSRPN_VECTORISED static void SumRows(const std::vector<Term>& terms, int64_t shift, int length,
                                     float* sum) {
  for (int x = 0; x < length; x += kBlock) {
    float block[kBlock] = {};
    for (const Term& term : terms) {
      const float* row = term.row + shift + x;
#pragma GCC unroll 32
      for (int lane = 0; lane < kBlock; ++lane) block[lane] += term.weight * row[lane];
    }
    for (int lane = 0; lane < kBlock; ++lane) sum[x + lane] = block[lane];
  }
}

// to[column * to_pitch + row] = from[row * from_pitch + column]
PSRPN_VECTORISED static void Transpose(const float* from, int64_t from_pitch, int rows, int columns,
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
