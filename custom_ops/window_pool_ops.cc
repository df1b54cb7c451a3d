// Op registration and shape functions. psrpn_tf/ops/window_pool.py documents the ops.
#include "tensorflow/core/framework/op.h"
#include "tensorflow/core/framework/shape_inference.h"

namespace psrpn {
namespace {

using tensorflow::shape_inference::DimensionHandle;
using tensorflow::shape_inference::InferenceContext;
using tensorflow::shape_inference::ShapeHandle;

absl::Status SetPooledShape(InferenceContext* c, ShapeHandle maps, DimensionHandle anchors) {
  int32_t k;
  TF_RETURN_IF_ERROR(c->GetAttr("k", &k));
  DimensionHandle outputs;
  TF_RETURN_IF_ERROR(c->Divide(c->Dim(maps, 3), int64_t{k} * k, true, &outputs));
  c->set_output(0, c->MakeShape({c->Dim(maps, 0), anchors, outputs}));
  return absl::OkStatus();
}

absl::Status DenseShape(InferenceContext* c) {
  ShapeHandle maps;
  TF_RETURN_IF_ERROR(c->WithRank(c->input(0), 4, &maps));
  std::vector<int32_t> widths, heights;
  TF_RETURN_IF_ERROR(c->GetAttr("widths", &widths));
  TF_RETURN_IF_ERROR(c->GetAttr("heights", &heights));
  const int64_t height = c->Value(c->Dim(maps, 1)), width = c->Value(c->Dim(maps, 2));
  if (height < 0 || width < 0 || widths.size() != heights.size()) {
    return SetPooledShape(c, maps, c->UnknownDim());
  }
  int64_t anchors = 0;
  for (size_t n = 0; n < widths.size(); ++n) {
    anchors += std::max<int64_t>(height - heights[n] + 1, 0) *
               std::max<int64_t>(width - widths[n] + 1, 0);
  }
  return SetPooledShape(c, maps, c->MakeDim(anchors));
}

absl::Status ChosenShape(InferenceContext* c) {
  ShapeHandle maps, anchors;
  TF_RETURN_IF_ERROR(c->WithRank(c->input(0), 4, &maps));
  TF_RETURN_IF_ERROR(c->WithRank(c->input(1), 2, &anchors));
  return SetPooledShape(c, maps, c->Dim(anchors, 1));
}

absl::Status GradShape(InferenceContext* c) {
  ShapeHandle maps;
  TF_RETURN_IF_ERROR(c->MakeShapeFromShapeTensor(0, &maps));
  c->set_output(0, maps);
  return absl::OkStatus();
}

#define PSRPN_REGISTER_OP(name) \
  REGISTER_OP(name).Attr("widths: list(int) >= 1").Attr("heights: list(int) >= 1").Attr("k: int >= 1")

PSRPN_REGISTER_OP("PsWindowPool").Input("maps: float").Output("pooled: float").SetShapeFn(DenseShape);

PSRPN_REGISTER_OP("PsWindowPoolAt")
    .Input("maps: float")
    .Input("anchors: int32")
    .Output("pooled: float")
    .SetShapeFn(ChosenShape);

PSRPN_REGISTER_OP("PsWindowPoolGrad")
    .Input("maps_shape: int32")
    .Input("pooled_grad: float")
    .Output("maps_grad: float")
    .SetShapeFn(GradShape);

PSRPN_REGISTER_OP("PsWindowPoolAtGrad")
    .Input("maps_shape: int32")
    .Input("anchors: int32")
    .Input("pooled_grad: float")
    .Output("maps_grad: float")
    .SetShapeFn(GradShape);

}  // namespace
}  // namespace psrpn
