// CPU kernels of position-sensitive window pooling. Free of TensorFlow; callers check arguments.
#pragma once

#include <functional>

#include "window_geometry.h"

namespace psrpn {

// Runs work(begin, end) over disjoint ranges that cover [0, count), on any threads.
using RangeWork = std::function<void(int64_t, int64_t)>;
using ParallelFor = std::function<void(int64_t count, const RangeWork& work)>;

// Every result is summed in a fixed order, so it does not depend on the number of threads.
struct CpuKernels {
  ParallelFor parallel_for;

  void Pool(const Geometry& g, const float* maps, float* pooled) const;
  void PoolGrad(const Geometry& g, const float* pooled_grad, float* maps_grad) const;
  // `anchors` is [batch, chosen].
  void PoolAt(const Geometry& g, const float* maps, const int32_t* anchors, int64_t chosen,
              float* pooled) const;
  void PoolAtGrad(const Geometry& g, const float* pooled_grad, const int32_t* anchors,
                  int64_t chosen, float* maps_grad) const;
};

}  // namespace psrpn
