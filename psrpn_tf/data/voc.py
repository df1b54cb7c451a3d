"""PASCAL VOC XML, as the devkit and labelling tools write it."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from lxml import etree

from psrpn_tf.data.finder import ImageFinder, path_parts
from psrpn_tf.data.record import Label, LabelledImage, Problem
from psrpn_tf.data.values import as_flag, as_name, as_number, as_size, rotated_corners
from psrpn_tf.errors import UserError, blaming
from psrpn_tf.files import MAX_SMALL_FILE, check_size, read_text


def read_voc_split(path: Path, finder: ImageFinder) -> Iterator[LabelledImage | Problem]:
    """A list such as ImageSets/Main/test.txt, with the XML in the devkit's Annotations."""
    folders = (finder.folder(root, ["Annotations"]) for root in path.absolute().parents[:3])
    if not (annotations := next(filter(None, folders), None)):
        raise UserError(f"{path}: read as a VOC split list, but no Annotations folder is above it")
    files = {file.stem: file for file in annotations.iterdir() if file.suffix.lower() == ".xml"}
    names = filter(None, map(str.strip, read_text(path).splitlines()))
    return read_voc((files.get(name, annotations / f"{name}.xml") for name in names), finder)


def read_voc(files: Iterable[Path], finder: ImageFinder) -> Iterator[LabelledImage | Problem]:
    for path in files:
        try:
            yield _read_file(path, finder)
        except UserError as error:
            yield Problem("image", str(error))


def _read_file(path: Path, finder: ImageFinder) -> LabelledImage:
    check_size(path, MAX_SMALL_FILE)
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    with blaming(path, etree.LxmlError, ValueError):
        root = etree.fromstring(path.read_bytes().strip() or b"<annotation/>", parser)
    for element in root.iter(etree.Element):
        element.tag = element.tag.rpartition("}")[2].rpartition(":")[2].lower()
    if root.tag != "annotation":
        raise UserError(f"{path}: not VOC XML, whose root is <annotation>, not <{root.tag}>")

    # The file's own name comes first: <filename> goes stale when a pair is renamed.
    folders, stated_name = finder.folders_near(path.parent), root.findtext("filename", "")
    matches = finder.by_stem(folders, path.stem)
    if len(matches) != 1:
        bare = "".join(path_parts(stated_name)[-1:])
        named = next(filter(None, finder.by_paths(folders, [bare, path.stem])), [])
        matches = [match for match in named if match in matches or not matches] or matches

    size = as_size(root.findtext("size/width"), root.findtext("size/height"))
    entry = LabelledImage(path.stem, path, path.stem, matches, size, "pixels_from_one")
    for number, item in enumerate(root.iter("object"), 1):
        degrees = item.findtext("attributes/attribute[name='rotation']/value")  # CVAT's
        name, difficult = as_name(item.findtext("name")), as_flag(item.findtext("difficult"))
        for box in item.findall("bndbox") or [item]:
            sides = tuple(as_number(box.findtext(s)) for s in ("xmin", "ymin", "xmax", "ymax"))
            corners = rotated_corners(sides, degrees)
            entry.labels.append(Label(corners, name, f"object {number}", difficult))
    return entry
