"""The `train` command."""

import argparse
import sys
from collections.abc import Sequence

from psrpn_tf import cli


def main(argv: Sequence[str] | None = None) -> int:
    parser = cli.parser_for("train")
    parser.epilog = "Run the same command again to resume."
    parser.add_argument("--config", required=True, help="a YAML file or a built-in config's name")
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE", help="e.g. train.steps=100")
    return cli.run(parser, _train, argv)


def _train(arguments: argparse.Namespace) -> int:
    from psrpn_tf.config_files import load_config
    from psrpn_tf.runtime import keep_freed_memory, start_tensorflow
    from psrpn_tf.training.run_folder import RunFolder
    from psrpn_tf.training.splits import read_splits

    keep_freed_memory()
    config = load_config(arguments.config, arguments.overrides)
    RunFolder(config).check_config()
    splits = read_splits(config)
    start_tensorflow()
    from psrpn_tf.training.run import train

    stopped_by = train(config, splits)
    return 128 + stopped_by if stopped_by else 0


if __name__ == "__main__":
    sys.exit(main())
