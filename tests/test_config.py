import pytest

from psrpn_tf import UserError
from psrpn_tf.config_files import BUILT_IN, KEYS, dump_config, load_config


@pytest.mark.parametrize("name", [path.stem for path in BUILT_IN.glob("*.yaml")])
def test_built_in_configs_survive_being_written(name, tmp_path):
    config = load_config(name)
    (tmp_path / "saved.yaml").write_text(dump_config(config))
    assert load_config(tmp_path / "saved.yaml") == config


def test_overrides_beat_files_which_beat_what_they_extend(tmp_path):
    (tmp_path / "base.yaml").write_text("extends: small\ntrain: {steps: 5, batch_size: 3}")
    (tmp_path / "mine.yaml").write_bytes(
        b"\xef\xbb\xbfextends: base.yaml\r\ntrain:\r\n  steps: 7\r\ndata:\r\n"
    )
    overrides = ["train.learning_rate=1e-3", "run.dir=010", "data.train=[a, b]", "data.val=x #1: y"]
    config = load_config(tmp_path / "mine.yaml", overrides)
    assert (config.train.steps, config.train.batch_size, config.train.loss) == (7, 3, "dense")
    assert (config.train.learning_rate, config.run.dir) == (0.001, "010")
    assert ([each.path for each in config.data.train], config.data.val) == (["a", "b"], ["x #1: y"])


def test_a_config_takes_its_network_from_model_init(tiny, tmp_path):
    tiny.save(tmp_path / "first.keras")
    model = load_config("finetune", [f"model.init={tmp_path}/first.keras", "model.size=64"]).model
    assert (model.backbone, model.width, model.size) == ("mobilenetv4_small", 8, 64)


@pytest.mark.parametrize(
    "text, message",
    [
        ("train: {step: 1}", "did you mean train.steps"),
        ("modle: {head: naive}", "did you mean model.head"),
        ("steps: 3", "did you mean train.steps"),
        ("train: {steps: 0}", "train.steps: Input should be greater than 0"),
        ("model: {head: gcn}", "'gcn_ns'"),
        ("model: {size: 100}", "multiple of 64"),
        ("extends: bad.yaml", "extends itself"),
        ("run: {dir: !!python/object/apply:os.getcwd []}", "could not determine a constructor"),
        ("train: {steps: 1}\ntrain: {batch_size: 2}", "train is given twice"),
        ("- a", "key: value"),
        ("a: [", "line 1"),
    ],
)
def test_faults_name_the_file_and_the_cause(text, message, tmp_path):
    (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(UserError, match=message) as caught:
        load_config(tmp_path / "bad.yaml")
    assert "bad.yaml" in str(caught.value)


def test_every_key_is_documented(pytestconfig):
    page = (pytestconfig.rootpath / "docs" / "configuration.md").read_text()
    assert [key for key in KEYS if f"`{key}`" not in page] == []
