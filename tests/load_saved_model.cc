// Loads a SavedModel as TF Serving does, sends it one encoded image and prints the best box.
#include <cstdio>
#include <string>
#include <vector>

#include "tensorflow/cc/saved_model/loader.h"
#include "tensorflow/core/platform/env.h"

int main(int, char** argv) {
  namespace tf = tensorflow;
  tf::SavedModelBundle bundle;
  TF_CHECK_OK(tf::LoadSavedModel({}, {}, argv[1], {"serve"}, &bundle));
  std::string file;
  TF_CHECK_OK(tf::ReadFileToString(tf::Env::Default(), argv[2], &file));
  tf::Tensor input(tf::DT_STRING, {1});
  input.flat<tf::tstring>()(0) = file;

  const auto& signature = bundle.GetSignatures().at("serve_bytes");
  std::vector<tf::Tensor> outputs;
  TF_CHECK_OK(bundle.session->Run({{signature.inputs().at("image_bytes").name(), input}},
                                  {signature.outputs().at("boxes").name()}, {}, &outputs));
  const float* box = outputs[0].flat<float>().data();
  std::printf("[%f, %f, %f, %f]\n", box[0], box[1], box[2], box[3]);
}
