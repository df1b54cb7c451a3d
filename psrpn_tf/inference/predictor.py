"""From a photo to its objects: source, decode, tile, engine, merge, Detections."""

import math
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from psrpn_tf.data.images import ImageLike, Photo
from psrpn_tf.errors import UserError
from psrpn_tf.inference.detections import Detections
from psrpn_tf.inference.loading import Model, fastest_model_file
from psrpn_tf.inference.streams import Picture, pictures
from psrpn_tf.inference.tiles import MAX_TILES, merge, tile_boxes
from psrpn_tf.machine import usable_cores
from psrpn_tf.modeling.engine import Engine, Outputs

# A photo is decoded at a half, a quarter or less while that keeps this share of the model's input.
_ENOUGH_PIXELS = 0.95
_MOST_WORKERS = 16


class Predictor:
    """Finds the objects in photos. Threads may share it.

    `model` is a shipped model's name, a run folder, a .keras file, an export or a loaded model.
    `tiles=N` also looks at N×N overlapping tiles, for small objects in large photos.
    `min_score` is the least score of an object; by default it is the model's own threshold.
    `threads` limits the CPU threads of a shipped model or an export.
    """

    def __init__(
        self,
        model: Model | Engine = None,
        tiles: int = 1,
        min_score: float | None = None,
        threads: int | None = None,
    ) -> None:
        if tiles not in range(1, MAX_TILES + 1):
            raise UserError(f"tiles must be a whole number from 1 to {MAX_TILES}, not {tiles!r}")
        if min_score is not None and not 0 <= min_score <= 1:
            raise UserError(f"min_score must be from 0 to 1, not {min_score!r}")
        if threads is not None and threads not in range(1, 2**16):
            raise UserError(f"threads must be a whole number above 0, not {threads!r}")
        self._arguments = model, tiles, min_score, threads
        self.model = model if isinstance(model, Engine) else fastest_model_file(model).open(threads)
        self.tiles, self._threads = int(tiles), int(threads or usable_cores())
        self.min_score = self.model.info.min_score if min_score is None else min_score

    @property
    def engine(self) -> str:
        """What runs the model, such as "OpenVINO int8"."""
        return f"{self.model.title} {self.model.info.precision}".strip()

    @property
    def classes(self) -> tuple[str, ...]:
        return self.model.classes

    def __call__(self, image: ImageLike) -> Detections:
        """One box for each object in a path, an RGB array, a PIL image or encoded bytes."""
        return self._find(self.model, Photo(image), ranked=False)

    def proposals(self, image: ImageLike) -> Detections:
        """The whole ranked list, with several boxes for each object and no least score."""
        return self._find(self.model, Photo(image), ranked=True)

    def stream(
        self,
        source: Any,
        ranked: bool = False,
        on_error: Callable[[UserError], None] | None = None,
    ) -> Iterator[Detections]:
        """The results for a folder, a glob, a video, a camera's number or an iterable, in order.

        `ranked` gives `proposals`. A file that cannot be read raises, unless `on_error` takes it.
        """
        for result in self._results(source, ranked):
            if isinstance(result, Detections):
                yield result
            elif on_error:
                on_error(result)
            else:
                raise result

    def __repr__(self) -> str:
        settings = f"tiles={self.tiles}, min_score={self.min_score:g}"
        return f"<Predictor of {Path(self.model.source).name} on {self.engine}, {settings}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._arguments

    def _results(self, source: Any, ranked: bool) -> Iterator[Detections | UserError]:
        # Working ahead of a camera would only make its results late.
        is_live = isinstance(source, int)
        engine = self.model if is_live else self.model.for_many_threads()

        def held(picture: Picture | UserError) -> Picture | UserError:
            """Copies pixels before their owner can reuse the buffer. Files wait for a worker."""
            if isinstance(picture, UserError) or isinstance(picture.image, Path):
                return picture
            return _or_error(lambda: picture._replace(image=Photo(picture.image)))

        def find(picture: Picture | UserError) -> Detections | UserError:
            if isinstance(picture, UserError):
                return picture
            image, place, frame, seconds = picture
            found = self._find(engine, image if isinstance(image, Photo) else Photo(image), ranked)
            return (
                found
                if frame is None
                else replace(found, source=place, frame=frame, seconds=seconds)
            )

        def tried(picture: Picture | UserError) -> Detections | UserError:
            return _or_error(lambda: find(picture))

        waiting, workers = map(held, pictures(source)), min(self._threads + 1, _MOST_WORKERS)
        if is_live:
            yield from map(tried, waiting)
            return
        with ThreadPoolExecutor(workers) as pool:
            yield from pool.map(tried, waiting, buffersize=2 * workers)

    def _find(self, engine: Engine, photo: Photo, ranked: bool) -> Detections:
        tiles = tile_boxes(photo.size, self.tiles)
        pixels = photo.pixels(self._reduction(photo, tiles[-1]))
        sides = np.tile(pixels.shape[1::-1], 2)
        tiles = np.hstack([np.floor(tiles * sides)[:, :2], np.ceil(tiles * sides)[:, 2:]])
        tiles = np.minimum(tiles, sides).astype(np.float32)

        views, least = [], 0 if ranked else self.min_score
        for x0, y0, x1, y1 in tiles.astype(int).tolist():
            out = engine.run(pixels[y0:y1, x0:x1])
            view = from_outputs(out, engine.classes, least)
            views.append(replace(view, boxes=view.boxes + np.array([x0, y0] * 2, np.float32)))
        most = out["scores"].shape[1] if ranked else None
        found = merge(views, tiles, most) if len(views) > 1 else views[0]

        corner = np.array(photo.size * 2, np.float32)
        boxes = np.minimum(found.boxes * (corner / sides).astype(np.float32), corner)
        found = replace(found, boxes=boxes, source=photo.path, photo=photo)
        return found if ranked else found.distinct(self.min_score)

    def _reduction(self, photo: Photo, tile: np.ndarray) -> int:
        info, sides = self.model.info, (tile[2:] - tile[:2]) * photo.size
        if not info.size:
            return 1
        spare = (sides.max() if info.resize == "long_side" else sides.min()) / info.size
        return 2 ** max(math.floor(math.log2(spare / _ENOUGH_PIXELS)), 0)


def from_outputs(out: Outputs, class_names: tuple[str, ...], least: float = 0) -> Detections:
    """The valid rows of an engine's batch of one, down to the `least` score."""
    rows = 0, slice(np.count_nonzero(out["scores"][0, : out["count"][0]] >= least))
    classes = out["classes"][rows] if class_names else None
    return Detections(out["boxes"][rows], out["scores"][rows], classes, class_names)


def _or_error[T](work: Callable[[], T]) -> T | UserError:
    try:
        return work()
    except UserError as error:
        return error
