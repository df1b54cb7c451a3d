// CUDA kernels of position-sensitive window pooling. Free of TensorFlow and of CUDA headers.
#pragma once

#include "window_geometry.h"

namespace psrpn {

// The calls of CpuKernels on device pointers, queued on `stream`. `anchors` stays on the host,
// where it was checked, and is copied to `anchor_space`.
struct CudaKernels {
  void* stream = nullptr;
  int32_t* anchor_space = nullptr;

  void Pool(const Geometry& g, const float* maps, float* pooled) const;
  void PoolGrad(const Geometry& g, const float* pooled_grad, float* maps_grad) const;
  void PoolAt(const Geometry& g, const float* maps, const int32_t* anchors, int64_t chosen,
              float* pooled) const;
  // Adds atomically, so the last bits may differ from run to run.
  void PoolAtGrad(const Geometry& g, const float* pooled_grad, const int32_t* anchors,
                  int64_t chosen, float* maps_grad) const;

  // What went wrong since the last call on this thread, or null.
  static const char* TakeError();
};

}  // namespace psrpn
