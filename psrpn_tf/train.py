"""The `train` command."""

import argparse
import sys
from collections.abc import Sequence

from psrpn_tf import cli
from psrpn_tf.extras import require


def main(argv: Sequence[str] | None = None) -> int:
    parser = cli.parser_for("train")
    parser.epilog = "Run the same command again to resume."
    cli.add_config(parser)
    return cli.run(parser, _train, argv)


def _train(arguments: argparse.Namespace) -> int:
    require("tensorflow", "training")
    from psrpn_tf.config_files import load_config
    from psrpn_tf.training.start import train

    return train(load_config(arguments.config, arguments.overrides))


if __name__ == "__main__":
    sys.exit(main())
