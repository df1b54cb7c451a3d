"""The names of classes across VOC and COCO."""

_AS_IN_COCO = {
    "aeroplane": "airplane",
    "diningtable": "dining table",
    "motorbike": "motorcycle",
    "pottedplant": "potted plant",
    "sofa": "couch",
    "tvmonitor": "tv",
}
VOC_CLASSES = {
    *_AS_IN_COCO.values(),
    *("bicycle", "bird", "boat", "bottle", "bus", "car", "cat", "chair", "cow", "dog", "horse"),
    *("person", "sheep", "train"),
}


def common_name(name: str) -> str:
    return _AS_IN_COCO.get(name.lower(), name.lower())
