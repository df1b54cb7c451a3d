"""`psrpn NAME`, and what the commands share. Nothing slow is imported before arguments parse."""

import argparse
import importlib
import io
import logging
import os
import sys
import warnings
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from psrpn_tf import __version__
from psrpn_tf.errors import UserError

if TYPE_CHECKING:
    from psrpn_tf.inference.predictor import Predictor

COMMANDS = {
    "predict": "find the objects in images, folders or video",
    "train": "train or fine-tune a model from a config",
    "evaluate": "measure the recall of models or proposal files, and a detector's mAP",
    "export": "write a model for TF Serving, TFLite, ONNX, OpenVINO or TF-TRT",
    "check": "report on a data set and its problems",
    "study": "train and score every combination of some keys' values",
    "explain": "draw one image's proposal heat map, hits and misses, and score maps",
}
_CLOSED_PIPE = 141  # as if SIGPIPE had ended it
MODEL_HELP = "a shipped model's name, a run folder, a .keras file or an export"
DATASET_HELP = "a VOC split list, a COCO JSON file, a YOLO data.yaml or a folder of label files"
IMAGES_HELP = "the folder of the images, if they are not found near the labels"


def parser_for(command: str) -> argparse.ArgumentParser:
    summary = COMMANDS[command]
    parser = argparse.ArgumentParser(
        f"psrpn {command}", description=f"{summary[0].upper()}{summary[1:]}."
    )
    _add_version(parser)
    return parser


def _add_version(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--version", action="version", version=f"psrpn_tf {__version__}")


def add_tiles(parser: argparse.ArgumentParser) -> None:
    help = "also look at N×N overlapping tiles, for small objects in large images"
    parser.add_argument("--tiles", type=positive_int, default=1, metavar="N", help=help)


def open_predictor(model: str | None, tiles: int = 1, min_score: float | None = None) -> Predictor:
    """Without the lines that runtimes print as they start."""
    from psrpn_tf.inference.loading import RUNTIMES, fastest_model_file
    from psrpn_tf.inference.predictor import Predictor
    from psrpn_tf.process import keep_freed_memory, output_held_back, start_tensorflow

    keep_freed_memory()
    kind, path = fastest_model_file(model)
    if RUNTIMES[kind] == "tensorflow":
        start_tensorflow(str(path))
    with output_held_back():
        return Predictor(model, tiles, min_score)


def add_config(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", required=True, help="a YAML file or a built-in config's name")
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE", help="e.g. train.steps=100")


def positive_int(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"expected a whole number above 0, not {text!r}")
    return int(text)


def run(
    parser: argparse.ArgumentParser,
    command: Callable[[argparse.Namespace], int],
    argv: Sequence[str] | None,
) -> int:
    arguments = parser.parse_intermixed_args(argv)
    log = logging.getLogger("psrpn_tf")
    log.handlers, log.propagate = [logging.StreamHandler()], False
    log.setLevel(logging.INFO)
    # Its complaints about a large or odd file repeat ours, without the file's name.
    warnings.filterwarnings("ignore", module="PIL")
    if isinstance(sys.stdout, io.TextIOWrapper):  # a terminal may lack a name's letters
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = command(arguments)
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        # Or Python would complain once more, as it flushes on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _CLOSED_PIPE
    except (UserError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        "psrpn",
        description="Class-agnostic object proposals. `psrpn COMMAND --help` tells more.",
        epilog="\n".join(f"  {name:10}{summary}" for name, summary in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", choices=COMMANDS, help="one of those below")
    _add_version(parser)
    argv = sys.argv[1:] if argv is None else argv
    return importlib.import_module(f"psrpn_tf.{parser.parse_args(argv[:1]).command}").main(argv[1:])
