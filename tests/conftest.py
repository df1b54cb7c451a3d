import os
from pathlib import Path

import hypothesis
import numpy as np
import pytest
from support import TINY

import psrpn_tf
from psrpn_tf import cli
from psrpn_tf.data.synthetic import write_shapes_dataset

hypothesis.settings.register_profile(
    "quick", max_examples=40, deadline=None, derandomize=True, database=None
)
hypothesis.settings.load_profile("quick")


def pytest_collection_modifyitems(items):
    # Whole runs take as long as all the rest, so one worker starts on them at once.
    items.sort(key=lambda item: item.path.name != "test_training.py")


@pytest.fixture(scope="session")
def real_data():
    folder = os.environ.get("PSRPN_TEST_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("PSRPN_TEST_DATA does not name the folder of real samples")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def shapes(tmp_path_factory):
    """The COCO file of 20 generated images."""
    return write_shapes_dataset(tmp_path_factory.mktemp("shapes"), 20)


@pytest.fixture(scope="session")
def photo():
    from skimage import data

    return np.ascontiguousarray(data.coffee())


@pytest.fixture(scope="session")
def shipped():
    return psrpn_tf.load()


@pytest.fixture(scope="session")
def predictor():
    return psrpn_tf.Predictor()


@pytest.fixture(scope="session")
def tiny():
    return psrpn_tf.build("small", TINY)


@pytest.fixture
def psrpn(capfd):
    """Runs a command in this process; returns its status, output and errors."""

    def run(*arguments):
        capfd.readouterr()
        status = cli.main(list(map(str, arguments)))
        return status, *capfd.readouterr()

    return run
