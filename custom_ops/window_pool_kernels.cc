// TensorFlow's side of the kernels: checks every argument, allocates, and calls the CPU or CUDA code.
#define EIGEN_USE_THREADS
#ifdef PSRPN_CUDA
#define EIGEN_USE_GPU
#endif

#include "absl/strings/str_cat.h"
#include "tensorflow/core/framework/op_kernel.h"
#include "tensorflow/core/platform/threadpool.h"
#include "window_pool_cpu.h"
#include "window_pool_cuda.h"

namespace psrpn {
namespace {

namespace tf = tensorflow;

template <typename... Parts>
absl::Status Require(bool holds, const Parts&... message) {
  return holds ? absl::OkStatus() : absl::InvalidArgumentError(absl::StrCat(message...));
}

struct OnCpu {
  template <typename Work>
  static absl::Status Run(tf::OpKernelContext* context, int64_t /*anchor_count*/, Work work) {
    auto* pool = context->device()->tensorflow_cpu_worker_threads()->workers;
    work(CpuKernels{[pool](int64_t count, const RangeWork& range_work) {
      // One range a thread: each range fills its own line buffers first.
      const int64_t share = (count + pool->NumThreads() - 1) / pool->NumThreads();
      pool->ParallelFor(count, tf::thread::ThreadPool::SchedulingParams::Fixed(share), range_work);
    }});
    return absl::OkStatus();
  }
};

#ifdef PSRPN_CUDA
struct OnGpu {
  template <typename Work>
  static absl::Status Run(tf::OpKernelContext* context, int64_t anchor_count, Work work) {
    tf::Tensor space;
    TF_RETURN_IF_ERROR(context->allocate_temp(tf::DT_INT32, {anchor_count}, &space));
    work(CudaKernels{context->eigen_gpu_device().stream(), space.flat<int32_t>().data()});
    const char* error = CudaKernels::TakeError();
    return error ? absl::InternalError(error) : absl::OkStatus();
  }
};
#endif

// Inputs: the maps (their shape, for a gradient), the anchors if chosen, then any pooled gradient.
template <typename Device, bool kChosen, bool kGradient>
class WindowPoolOp : public tf::OpKernel {
 public:
  explicit WindowPoolOp(tf::OpKernelConstruction* context) : OpKernel(context) {
    OP_REQUIRES_OK(context, ReadAttributes(context));
  }

  void Compute(tf::OpKernelContext* context) override { OP_REQUIRES_OK(context, Run(context)); }

 private:
  absl::Status ReadAttributes(tf::OpKernelConstruction* context) {
    TF_RETURN_IF_ERROR(context->GetAttr("widths", &widths_));
    TF_RETURN_IF_ERROR(context->GetAttr("heights", &heights_));
    TF_RETURN_IF_ERROR(context->GetAttr("k", &k_));
    TF_RETURN_IF_ERROR(Require(widths_.size() == heights_.size() && widths_.size() <= kMaxWindows,
                               "need as many widths as heights, and at most ", kMaxWindows));
    for (const auto& sides : {widths_, heights_, {k_}}) {
      for (int side : sides) {
        TF_RETURN_IF_ERROR(Require(side >= 1 && side <= kMaxSide,
                                   "k and window sides must be in 1..", kMaxSide, ", not ", side));
      }
    }
    return absl::OkStatus();
  }

  absl::Status ReadGeometry(const tf::TensorShape& maps, Geometry* g) const {
    TF_RETURN_IF_ERROR(Require(maps.dims() == 4 && maps.dim_size(3) % (k_ * k_) == 0,
                               "maps must be [B, H, W, C*k*k], not ", maps.DebugString()));
    int sizes[4];
    for (int axis = 0; axis < 4; ++axis) {
      TF_RETURN_IF_ERROR(Require(maps.dim_size(axis) <= 1 << 24, "maps are too large: ",
                                 maps.DebugString()));
      sizes[axis] = maps.dim_size(axis);
    }
    *g = {sizes[0], sizes[1], sizes[2], sizes[3] / (k_ * k_), k_};
    for (size_t n = 0; n < widths_.size(); ++n) g->AddWindow(widths_[n], heights_[n]);
    return absl::OkStatus();
  }

  static absl::Status CheckAnchors(const tf::Tensor& anchors, const Geometry& g) {
    TF_RETURN_IF_ERROR(Require(anchors.dims() == 2 && anchors.dim_size(0) == g.batch,
                               "anchors must be [", g.batch, ", M], not ",
                               anchors.shape().DebugString()));
    const auto values = anchors.flat<int32_t>();
    for (int64_t n = 0; n < values.size(); ++n) {
      TF_RETURN_IF_ERROR(Require(values(n) >= kNoAnchor && values(n) < g.anchors, "anchor ",
                                 values(n), " is not in [-1, ", g.anchors, ")"));
    }
    return absl::OkStatus();
  }

  absl::Status Run(tf::OpKernelContext* context) const {
    tf::TensorShape maps_shape = context->input(0).shape(), pooled_shape;
    if (kGradient) {
      TF_RETURN_IF_ERROR(Require(maps_shape.dims() == 1, "maps_shape must be a vector"));
      const auto sizes = context->input(0).flat<int32_t>();
      TF_RETURN_IF_ERROR(tf::TensorShapeUtils::MakeShape(sizes.data(), sizes.size(), &maps_shape));
    }
    Geometry g{};
    TF_RETURN_IF_ERROR(ReadGeometry(maps_shape, &g));
    if (kChosen) TF_RETURN_IF_ERROR(CheckAnchors(context->input(1), g));
    const int32_t* anchors = kChosen ? context->input(1).flat<int32_t>().data() : nullptr;
    const int64_t count = kChosen ? context->input(1).dim_size(1) : g.anchors;
    TF_RETURN_IF_ERROR(tf::TensorShape::BuildTensorShape({g.batch, count, g.outputs}, &pooled_shape));

    const tf::Tensor& input = context->input(kGradient ? context->num_inputs() - 1 : 0);
    if (kGradient && input.shape() != pooled_shape) {
      return Require(false, "pooled_grad must be ", pooled_shape.DebugString(), ", not ",
                     input.shape().DebugString());
    }
    tf::Tensor* output;
    TF_RETURN_IF_ERROR(context->allocate_output(0, kGradient ? maps_shape : pooled_shape, &output));
    if (output->NumElements() == 0) return absl::OkStatus();

    const float* from = input.flat<float>().data();
    float* to = output->flat<float>().data();
    return Device::Run(context, kChosen ? g.batch * count : 0, [&](const auto& kernels) {
      if (kChosen && kGradient) return kernels.PoolAtGrad(g, from, anchors, count, to);
      if (kChosen) return kernels.PoolAt(g, from, anchors, count, to);
      if (kGradient) return kernels.PoolGrad(g, from, to);
      kernels.Pool(g, from, to);
    });
  }

  std::vector<int32_t> widths_, heights_;
  int32_t k_;
};

#define PSRPN_REGISTER_KERNELS(device, On)                                                       \
  REGISTER_KERNEL_BUILDER(Name("PsWindowPool").Device(device), WindowPoolOp<On, false, false>);  \
  REGISTER_KERNEL_BUILDER(Name("PsWindowPoolAt").Device(device).HostMemory("anchors"),           \
                          WindowPoolOp<On, true, false>);                                        \
  REGISTER_KERNEL_BUILDER(Name("PsWindowPoolGrad").Device(device).HostMemory("maps_shape"),      \
                          WindowPoolOp<On, false, true>);                                        \
  REGISTER_KERNEL_BUILDER(                                                                       \
      Name("PsWindowPoolAtGrad").Device(device).HostMemory("maps_shape").HostMemory("anchors"),  \
      WindowPoolOp<On, true, true>)

PSRPN_REGISTER_KERNELS(tf::DEVICE_CPU, OnCpu);
#ifdef PSRPN_CUDA
PSRPN_REGISTER_KERNELS(tf::DEVICE_GPU, OnGpu);
#endif

}  // namespace
}  // namespace psrpn
