"""Where one `predict` run's results go. All are checked before any photo is read."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from psrpn_tf.data.sources import Source
from psrpn_tf.data.video import is_video
from psrpn_tf.errors import UserError, printable
from psrpn_tf.inference import label_writers, picture_writers, result_writers
from psrpn_tf.inference.detections import Detections
from psrpn_tf.inference.job import Job, Write
from psrpn_tf.outputs import Kind, check_empty_folder, check_replaceable


class Format(NamedTuple):
    writer: Callable[[Job, Path], AbstractContextManager[Write]]
    replaces: Kind | None = None  # labels replace nothing, as a person may have corrected them
    takes_video: bool = False
    is_folder: bool = False

    @property
    def is_ranked(self) -> bool:
        return self.replaces is not None


FORMATS = {
    "coco": Format(result_writers.coco_results, Kind.RESULTS, takes_video=True),
    "detectron2": Format(result_writers.detectron2_proposals, Kind.DETECTRON2),
    "mmdetection": Format(result_writers.mmdetection_proposals, Kind.MMDETECTION),
    "prelabels": Format(result_writers.coco_prelabels),
    "yolo": Format(label_writers.yolo_folder, takes_video=True, is_folder=True),
    "voc": Format(label_writers.voc_folder, takes_video=True, is_folder=True),
}


@dataclass(frozen=True)
class Destinations:
    format_name: str
    output: Path | None
    draw: Path | None
    crops: Path | None
    top: int | None

    @property
    def paths(self) -> list[Path]:
        return [path for path in (self.output, self.draw, self.crops) if path]

    @property
    def needs_ranked_list(self) -> bool:
        return bool(self.output) and FORMATS[self.format_name].is_ranked

    def check(self, job: Job) -> None:
        self._check_output(job)
        inputs = {source.path.resolve() for source in job.sources} if self.paths else set()
        planned: dict[Kind, list[Path]] = {}
        if self.draw:
            planned[Kind.DRAWING] = [
                picture_writers.drawing_path(self.draw, s) for s in job.sources
            ]
            if len(set(planned[Kind.DRAWING])) < len(job.sources):
                raise UserError(
                    f"{self.draw}: two inputs, such as a.gif and a.gif.jpg, share a name"
                )
        if self.crops:
            earlier = picture_writers.earlier_crops(job, self.crops).values()
            planned[Kind.CROP] = [self.crops / "0.0.jpg", *(p for each in earlier for p in each)]
        for kind, paths in planned.items():
            if clash := next((path for path in paths if path.resolve() in inputs), None):
                raise UserError(f"{clash}: is an input, and would be overwritten")
            check_replaceable(paths, kind)

    @contextmanager
    def opened(self, job: Job, min_score: float) -> Iterator[Write]:
        """Takes the ranked list if that is needed, and otherwise one box for each object."""
        with ExitStack() as stack:
            wanted = (self.draw, picture_writers.drawings), (self.crops, picture_writers.crops)
            of_objects = [stack.enter_context(writer(job, path)) for path, writer in wanted if path]
            of_list: list[Write] = []
            if self.output:
                write = stack.enter_context(FORMATS[self.format_name].writer(job, self.output))
                (of_list if self.needs_ranked_list else of_objects).append(write)
            if not self.paths:
                of_objects.append(_print)

            def write_all(source: Source, found: Detections) -> None:
                for write in of_list:
                    write(source, found[: self.top])
                objects = found.distinct(min_score) if of_list and of_objects else found
                for write in of_objects:
                    write(source, objects[: self.top])

            yield write_all

    def _check_output(self, job: Job) -> None:
        name, chosen = self.format_name, FORMATS[self.format_name]
        if not self.output:
            if name != "coco":
                raise UserError(f"--format {name} needs --output")
            return
        if not chosen.takes_video and any(is_video(source.path) for source in job.sources):
            raise UserError(f"--format {name} takes images but no video")
        if self.output.suffix == ".pkl" and name not in ("detectron2", "mmdetection"):
            raise UserError(
                f"{self.output}: add --format detectron2 or mmdetection to write a pickle"
            )
        if any(path.resolve().is_relative_to(self.output.resolve()) for path in self.paths[1:]):
            raise UserError(f"{self.output}: --draw and --crops need places outside --output")
        if chosen.is_folder:
            check_empty_folder(self.output)
        else:
            check_replaceable([self.output], chosen.replaces)


def _print(source: Source, found: Detections) -> None:
    name = source.name + ("" if found.frame is None else f"#{found.frame}")
    classes = [()] * len(found) if found.names is None else [(each,) for each in found.names]
    rows = zip(found.boxes.tolist(), found.scores.tolist(), classes, strict=True)
    fields = ((name, f"{s:.2f}", *(f"{edge:.0f}" for edge in box), *c) for box, s, c in rows)
    tqdm.write("".join("\t".join(map(printable, row)) + "\n" for row in fields), sys.stdout, end="")
