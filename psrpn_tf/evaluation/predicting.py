"""Runs a model over files, and prints, draws or keeps what it finds."""

import contextlib
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from tqdm import tqdm

from psrpn_tf.data.sources import Source, frame_count, frames, open_video
from psrpn_tf.errors import UserError, printable
from psrpn_tf.evaluation.drawing import distinct_best, draw_boxes, save_picture
from psrpn_tf.evaluation.proposal_files import Result
from psrpn_tf.files import written_atomically
from psrpn_tf.modeling.proposer import Proposals, Proposer

MOST_SHOWN = 20


@dataclass(frozen=True)
class Prediction:
    sources: Sequence[Source]
    top: int | None
    min_score: float
    draw: Path | None

    def check_destinations(self, output: Path | None) -> None:
        inputs = {source.path.resolve() for source in self.sources}
        drawings = [self._drawing_path(self.draw, s) for s in self.sources] if self.draw else []
        for path in filter(None, [output, *drawings]):
            if path.resolve() in inputs:
                raise UserError(f"{path}: is an input, and would be overwritten")

    def run(self, model: Proposer, keep: Callable[[Result], None]) -> int:
        """Goes on past a file that cannot be read, and returns how many could not."""
        run, failures = model.runner(), 0
        total = sum(map(frame_count, self.sources))
        with tqdm(total=total, unit="image", disable=None if total > 1 else True) as bar:
            for source in self.sources:
                try:
                    with self._drawer(source) as draw:
                        for number, pixels in enumerate(frames(source)):
                            result = self._result(model, source, number, pixels, run(pixels))
                            keep(result)
                            draw(pixels, result)
                            bar.update()
                except UserError as error:
                    bar.write(f"error: {error}", sys.stderr)
                    failures += 1
        return failures

    def confident(self, result: Result) -> Result:
        if result.class_names:  # a detector has dropped its repeats already
            return result.rows(result.scores >= self.min_score)
        return result.rows(distinct_best(result.boxes, result.scores, self.min_score))

    def shown(self, result: Result) -> Result:
        """The confident boxes. Where no proposal is, the single best: never an empty answer."""
        confident = self.confident(result)
        if len(confident.boxes) or result.class_names:
            return confident.rows(slice(self.top or MOST_SHOWN))
        return result.rows(slice(1))

    def print(self, result: Result) -> None:
        result = self.shown(result)
        name = result.source.name + ("" if result.frame is None else f"#{result.frame}")
        for box, score, label in zip(result.boxes, result.scores, result.classes, strict=True):
            fields = [name, f"{score:.2f}", *(f"{edge:.0f}" for edge in box)]
            tqdm.write("\t".join(map(printable, (*fields, *result.class_names[label : label + 1]))))

    def _result(
        self, model: Proposer, source: Source, frame: int, pixels: np.ndarray, out: Proposals
    ) -> Result:
        scores = out["scores"][0]
        classes = out["classes"][0] if model.classes else np.zeros(len(scores), np.int8)
        place = source, frame if source.is_video else None, (pixels.shape[1], pixels.shape[0])
        result = Result(*place, out["boxes"][0], scores, classes, model.classes)
        return result.rows(slice(min(out["count"][0], self.top or len(scores))))

    def _picture(self, pixels: np.ndarray, result: Result) -> np.ndarray:
        result = self.shown(result)
        names = [f"{name[:40]} " for name in result.class_names] or [""]
        captions = [f"{names[label]}{score:.2f}" for _, score, label in result.entries()]
        return draw_boxes(
            pixels, result.boxes, captions, result.classes if result.class_names else None
        )

    @staticmethod
    def _drawing_path(folder: Path, source: Source) -> Path:
        """The source's own name, plus an ending if its format is not one that is drawn."""
        usual = (".mp4",) if source.is_video else (".jpg", ".jpeg", ".png")
        return folder / (source.name + ("" if source.path.suffix.lower() in usual else usual[0]))

    @contextlib.contextmanager
    def _drawer(self, source: Source) -> Iterator[Callable[[np.ndarray, Result], None]]:
        if self.draw is None:
            yield lambda pixels, result: None
            return
        path = self._drawing_path(self.draw, source)
        if not source.is_video:
            yield lambda pixels, result: save_picture(self._picture(pixels, result), path)
            return
        rate, video = open_video(source.path).get(cv2.CAP_PROP_FPS) or 25, cv2.VideoWriter()

        def add_frame(pixels: np.ndarray, result: Result) -> None:
            picture = cv2.cvtColor(self._picture(pixels, result), cv2.COLOR_RGB2BGR)
            codec, size = cv2.VideoWriter.fourcc(*"mp4v"), picture.shape[1::-1]
            if not (video.isOpened() or video.open(str(staged), codec, round(rate, 2), size)):
                raise UserError(f"{path}: could not write a video here")
            video.write(picture)

        with written_atomically(path) as staged:
            try:
                yield add_frame
            finally:
                video.release()
