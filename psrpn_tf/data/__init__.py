"""Label readers, images and their checks. Only the training pipeline needs TensorFlow."""
