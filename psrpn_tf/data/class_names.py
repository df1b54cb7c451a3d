"""The names of classes across VOC and COCO."""

from collections.abc import Sequence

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


class ClassNumbers(dict[str, int]):
    """Each name's place in a list. VOC's "sofa" finds COCO's "couch", unless the list has both,
    and a name that it lacks is -1."""

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__({name: number for number, name in enumerate(names)})
        self._synonyms = {common_name(name): number for name, number in self.items()}

    def __missing__(self, name: str) -> int:
        return self._synonyms.get(common_name(name), -1)
