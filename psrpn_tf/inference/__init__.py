"""Using a model: from photos to boxes, pictures and label files."""
