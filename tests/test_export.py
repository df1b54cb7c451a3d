import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
import tensorflow as tf
from ai_edge_litert.interpreter import Interpreter
from PIL import Image
from saved_images import HARD_KINDS, KINDS, save_as, save_turned
from support import TINY, assert_same_best, iou, run_python

import psrpn_tf
from psrpn_tf import UserError
from psrpn_tf.data.images import read_image
from psrpn_tf.data.resizing import resize_bilinear
from psrpn_tf.deploy import tflite, tftrt
from psrpn_tf.deploy.encoded_images import decode_upright
from psrpn_tf.deploy.exporting import calibration_images, destination, export
from psrpn_tf.deploy.formats import Options
from psrpn_tf.deploy.graph import single_image_saved_model
from psrpn_tf.inference.engines.openvino import import_openvino

FLOAT_FORMATS = ["savedmodel", "tflite", "onnx", "openvino"]


def views_of(photo):
    return [np.ascontiguousarray(view) for view in (photo, photo[::-1, 100:], photo[:, ::-1, ::-1])]


@pytest.fixture(scope="module")
def exported(shipped, photo, tmp_path_factory):
    folder = tmp_path_factory.mktemp("exports")

    def path_of(name, precision="fp32"):
        path = folder / f"{precision}.{name}"
        if not path.exists():
            calibration = views_of(photo) if precision == "int8" else []
            export(shipped, name, path, Options(precision, calibration))
        return path

    return path_of


@pytest.fixture(scope="module")
def photo_file(photo, tmp_path_factory):
    save_turned(photo, path := tmp_path_factory.mktemp("photo") / "phone.jpg", "JPEG", 6)
    return path


@pytest.mark.parametrize("name", FLOAT_FORMATS)
def test_float_exports_give_the_models_boxes_at_any_size(name, exported, shipped, photo):
    runner = psrpn_tf.load(exported(name))
    for image in (photo, photo[:333, 100:311], photo):
        assert_same_best(runner.predict(image), shipped.predict(image))
    assert runner.predict([photo[:1, :1], photo[:2]])["boxes"].shape == (2, 1000, 4)


@pytest.mark.parametrize(
    "name, precision", [("tflite", "fp16"), ("tflite", "int8"), ("openvino", "int8")]
)
def test_smaller_precisions_keep_box_arithmetic_in_float(name, precision, exported, shipped, photo):
    def size(path):
        return sum(file.stat().st_size for file in (path, *path.glob("*")))

    assert size(exported(name, precision)) < {"fp16": 0.55, "int8": 0.32}[precision] * size(
        exported(name)
    )
    boxes = psrpn_tf.load(exported(name, precision)).predict(photo)["boxes"][0]
    assert max(iou(box, shipped.predict(photo)["boxes"][0, 0]) for box in boxes[:5]) > 0.85
    assert len(np.unique(boxes[:, 0])) > 256  # more than int8 could hold
    if name == "tflite":
        tensors = Interpreter(model_path=str(exported(name, precision))).get_tensor_details()
        # Pictures and kernels have four axes; boxes, scores and pooled values have fewer.
        rounded = [t for t in tensors if t["dtype"] == np.int8 and len(t["shape"]) < 4]
        assert [t["name"] for t in rounded] == []


def test_tflite_int8_fits_the_backbone_to_the_mean_of_the_photos_peaks(exported, shipped, photo):
    canvases = tf.stack([tf.image.resize(view, [384, 384]) for view in views_of(photo)])
    last = shipped.get_layer("backbone")(shipped.get_layer("normalise")(canvases))[-1]
    peaks = np.max(last, (1, 2, 3))
    assert peaks.max() > 1.05 * peaks.mean()  # or the converter's own range would pass too
    tensors = Interpreter(model_path=str(exported("tflite", "int8"))).get_tensor_details()
    (step,) = (t["quantization"][0] for t in tensors if tuple(t["shape"]) == (1, *last.shape[1:]))
    assert 255 * step == pytest.approx(peaks.mean(), rel=0.005)


def test_openvino_int8_cannot_overflow_a_16_bit_sum_of_two_products(exported):
    nodes = (
        import_openvino().Core().read_model(exported("openvino", "int8") / "model.xml").get_ops()
    )
    constants = [node.data for node in nodes if node.get_type_name() == "Constant"]
    kernels = [data for data in constants if data.dtype == np.int8 and data.ndim == 4]
    assert len(kernels) > 30
    assert 2 * 255 * max(np.abs(kernel.astype(int)).max() for kernel in kernels) < 2**15


@pytest.mark.parametrize("name", FLOAT_FORMATS)
def test_the_papers_resizing_and_suppression_export_too(name, photo, tmp_path):
    paper = ["model.resize=long_side", "model.ranking=suppress", "model.box_coding=rcnn"]
    windows = "model.windows={3: [[4, 4], [3, 6]], 6: [[1, 1], [2, 2], [9, 9]]}"
    model = psrpn_tf.build(
        "small", [*TINY, *paper, windows, "model.top=200", "model.head=baseline"]
    )
    export(model, name, tmp_path / "out", Options())
    wanted = model.predict(photo)
    assert 10 < wanted["count"][0] < 200  # so padding is tested
    assert_same_best(psrpn_tf.load(tmp_path / "out").predict(photo), wanted, best=200, pixels=0.5)


@pytest.mark.parametrize("name", ["tflite", "onnx", "openvino"])
@pytest.mark.parametrize("resize", ["stretch", "long_side"])
def test_a_level_where_no_window_fits_exports(name, resize, photo, tmp_path):
    windows = "model.windows={3: [[2, 2]], 5: [[5, 5]]}"
    model = psrpn_tf.build(
        "small", [*TINY, windows, f"model.resize={resize}", "model.head=baseline"]
    )
    export(model, name, tmp_path / "out", Options())
    assert_same_best(psrpn_tf.load(tmp_path / "out").predict(photo), model.predict(photo))


@pytest.mark.parametrize("name", ["tflite", "onnx", "openvino"])
def test_single_files_run_without_tensorflow_or_telemetry(name, exported, photo_file):
    done = run_python(
        "import os, sys\nfrom psrpn_tf import predict\n"
        "assert predict.main([sys.argv[1], '--model', sys.argv[2]]) == 0\n"
        "assert 'tensorflow' not in sys.modules and not sys.modules.get('openvino_telemetry')\n"
        "assert 'onnxruntime' not in sys.modules or os.environ['ORT_DISABLE_TELEMETRY'] == '1'",
        *(photo_file, exported(name)),
    )
    assert done.stdout.startswith("phone.jpg") and done.stderr == ""


@pytest.mark.parametrize("name", FLOAT_FORMATS)
def test_an_export_of_one_size_still_takes_any_through_the_package(name, tiny, photo, tmp_path):
    export(tiny, name, tmp_path / "out", Options(input_size=(300, 200)))
    runner, half = psrpn_tf.load(tmp_path / "out"), resize_bilinear(photo, 300, 200)
    wanted = tiny.predict(half)
    assert runner.info.input_size == (300, 200)
    assert_same_best(runner.predict(half), wanted)
    assert_same_best(runner.predict(photo), wanted | {"boxes": 2 * wanted["boxes"]})
    if name == "tflite":
        tensors = Interpreter(model_path=str(tmp_path / "out")).get_tensor_details()
        assert all((tensor["shape_signature"] >= 0).all() for tensor in tensors)


def test_int8_calibrates_on_a_folder_without_labels(shapes):
    assert len(calibration_images(str(shapes), None)) == 20
    assert len(calibration_images(str(shapes.parent / "images"), None)) == 20


@pytest.mark.parametrize("name", ["tflite", "onnx", "openvino"])
def test_threads_may_share_an_export(name, exported, photo):
    runner, images = psrpn_tf.load(exported(name)), [photo[:, 40 * n :] for n in range(4)]
    alone = [runner.predict(image)["boxes"] for image in images]
    with ThreadPoolExecutor(4) as pool:
        shared = [out["boxes"] for out in pool.map(runner.predict, images * 4)]
    np.testing.assert_allclose(shared, alone * 4, atol=0.01)


@pytest.mark.parametrize("name", ["tflite", "onnx", "openvino"])
def test_an_export_replaces_only_an_earlier_one_of_ours(name, exported, tmp_path):
    assert destination(name, exported(name)).exists()
    starts = {"tflite": b"....TFL3", "onnx": b"\x08\x08\x12\x07tf2onnx", "openvino": b"<net "}
    (other := tmp_path / "other.xml").write_bytes(starts[name] + bytes(5000))
    with pytest.raises(UserError, match="would be overwritten"):
        destination(name, other)
    (tmp_path / "weights.bin").write_text("someone's")
    with pytest.raises(UserError, match=r"weights\.bin"):
        destination("openvino", tmp_path / "weights.xml")


def test_damage_inside_a_tflite_file_is_named(exported, tmp_path):
    content = bytearray(exported("tflite").read_bytes())
    content[len(content) // 2] ^= 1
    (tmp_path / "m.tflite").write_bytes(content)
    with pytest.raises(UserError, match=r"m\.tflite: not a whole.*checksum"):
        psrpn_tf.load(tmp_path / "m.tflite")


def test_tftrt_output_keeps_the_other_signature_and_the_names(exported, tiny, photo, tmp_path):
    # Another model of one signature stands in for what TF-TRT saves.
    with single_image_saved_model(tiny, None) as converted:
        tftrt.save_with_the_rest(Path(converted), exported("savedmodel") / "1", tmp_path)
    assert set(tf.saved_model.load(str(tmp_path)).signatures) == {"serving_default", "serve_bytes"}
    assert_same_best(psrpn_tf.load(tmp_path).predict(photo), tiny.predict(photo))
    assert (tmp_path / "assets.extra/classes.json").read_text() == "[]"


def test_tflite_runs_in_the_bare_interpreter(exported, shipped, photo):
    # It has builtin ops only.
    serve = Interpreter(model_path=str(exported("tflite"))).get_signature_runner("serving_default")
    assert_same_best(serve(images=photo[None]), shipped.predict(photo))


def test_a_saved_model_serves_batches_and_bytes_without_this_package(
    exported, shipped, photo_file, tmp_path
):
    upright = read_image(photo_file)
    Image.fromarray(upright[:200]).save(tmp_path / "other.png")
    np.save(tmp_path / "batch.npy", np.stack([upright[::-1], upright]))
    run_python(
        "import os, sys, numpy as np, tensorflow as tf\nos.chdir(sys.argv[1])\n"
        "model = tf.saved_model.load(sys.argv[2])\n"
        "files = tf.stack([tf.io.read_file(name) for name in ('other.png', sys.argv[3])])\n"
        "np.savez('bytes', **model.signatures['serve_bytes'](image_bytes=files))\n"
        "np.savez('pixels', **model.signatures['serving_default'](images=np.load('batch.npy')))\n"
        "assert 'psrpn_tf' not in sys.modules",
        *(tmp_path, exported("savedmodel") / "1", photo_file),
    )
    for name in ("bytes", "pixels"):
        got = {key: value[1:] for key, value in np.load(tmp_path / f"{name}.npz").items()}
        assert_same_best(got, shipped.predict(photo_file))


@pytest.fixture(scope="module")
def decode():
    function = tf.function(decode_upright, input_signature=[tf.TensorSpec([], tf.string)])
    return lambda path: function(path.read_bytes()).numpy()


@pytest.mark.parametrize("kind", KINDS)
def test_the_graph_decodes_as_predict_does(kind, decode, photo, tmp_path):
    save_as(kind, photo[:50, :70], path := tmp_path / "image")
    np.testing.assert_allclose(decode(path), read_image(path), atol=2 if "CMYK" in kind else 0)


@pytest.mark.parametrize("kind", [kind for kind in HARD_KINDS if kind.endswith("PNG")])
def test_the_graph_shows_deep_and_transparent_pixels_as_predict_does(kind, decode, photo, tmp_path):
    wanted = HARD_KINDS[kind](photo, path := tmp_path / "image")
    np.testing.assert_allclose(decode(path), wanted, atol=1)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("endian", "<>")
def test_the_graph_turns_photos_as_predict_does(kind, endian, decode, photo, tmp_path):
    for orientation in range(10):
        save_turned(photo[:50, :70], path := tmp_path / "image", kind, orientation, endian)
        np.testing.assert_array_equal(decode(path), read_image(path))


def test_warm_up_requests_parse_with_tf_servings_own_protos(exported):
    logs = pytest.importorskip("tensorflow_serving.apis.prediction_log_pb2")
    folder = exported("savedmodel") / "1"
    model, served = tf.saved_model.load(str(folder)), []
    for raw in tf.data.TFRecordDataset(folder / "assets.extra" / "tf_serving_warmup_requests"):
        request = logs.PredictionLog.FromString(raw.numpy()).predict_log.request
        inputs = {
            name: tf.constant(tf.make_ndarray(value)) for name, value in request.inputs.items()
        }
        assert model.signatures[request.model_spec.signature_name](**inputs)["count"].shape == [1]
        served.append(request.model_spec.signature_name)
    assert served == ["serving_default", "serve_bytes"]


@pytest.mark.slow
def test_the_cpp_loader_of_tf_serving_runs_it(exported, shipped, photo_file, tmp_path):
    library = tf.sysconfig.get_lib()
    source = Path(__file__).with_name("load_saved_model.cc")
    flags = [
        *tf.sysconfig.get_compile_flags(),
        *tf.sysconfig.get_link_flags(),
        "-Wl,--no-as-needed",  # it registers the session and the kernels as it loads
        "-l:libtensorflow_cc.so.2",
    ]
    subprocess.run(
        ["g++", "-DNDEBUG", "-w", source, "-o", tmp_path / "load", *flags, f"-Wl,-rpath,{library}"],
        check=True,
    )
    printed = subprocess.check_output([tmp_path / "load", exported("savedmodel") / "1", photo_file])
    np.testing.assert_allclose(
        json.loads(printed), shipped.predict(photo_file)["boxes"][0, 0], atol=0.05
    )


def test_onnx_stays_within_tensorrts_documented_support(exported):
    import onnx

    graph = onnx.load(exported("onnx")).graph
    supported = """Abs Add And Cast Clip Concat Conv Div Expand Gather GlobalMaxPool Greater
        GreaterOrEqual Less Max MaxPool Min Mul Not Pad Pow ReduceMax ReduceMin ReduceSum Relu
        Reshape Resize Shape Sigmoid Slice Split Sqrt Squeeze Sub Sum TopK Transpose Unsqueeze
        Where"""
    assert {node.op_type for node in graph.node} <= set(supported.split())
    constants = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}
    assert max(constants[node.input[1]] for node in graph.node if node.op_type == "TopK") < 3840
    # uint8 may only enter: nothing but a cast or a look at its shape may touch it.
    assert {node.op_type for node in graph.node if "images" in node.input} <= {"Cast", "Shape"}


def test_a_missing_engine_is_named_before_tensorflow_starts(tmp_path):
    done = run_python(
        "import sys\nfrom psrpn_tf import export\nsys.modules['tf2onnx'] = None\n"
        "assert export.main(['--format', 'onnx', '--output', sys.argv[1]]) == 1\n"
        "assert 'tensorflow' not in sys.modules",
        tmp_path / "model.onnx",
    )
    assert "onnx needs tf2onnx" in done.stderr


def test_a_failed_export_leaves_the_earlier_one(exported, tiny, tmp_path, monkeypatch):
    (earlier := tmp_path / "model.tflite").write_bytes(content := exported("tflite").read_bytes())
    monkeypatch.setattr(
        tflite, "write", lambda _, path, *rest: shutil.copy(exported("tflite"), path)
    )
    for output in (earlier, tmp_path / "new" / "model.tflite"):
        with pytest.raises(UserError, match="disagrees with the source model"):
            export(tiny, "tflite", output, Options())
    assert list(tmp_path.iterdir()) == [earlier] and earlier.read_bytes() == content


def test_saved_models_get_the_next_version(tiny, tmp_path, psrpn):
    (tmp_path / "serving" / "9").mkdir(parents=True)
    tiny.save(tmp_path / "m.keras")
    assert (
        psrpn(
            "export",
            "--model",
            tmp_path / "m.keras",
            "--format",
            "savedmodel",
            "--output",
            tmp_path / "serving",
        )[0]
        == 0
    )
    assert sorted(path.name for path in (tmp_path / "serving").iterdir()) == ["10", "9"]


@pytest.mark.parametrize(
    "options, message",
    [
        ("--format tftrt --output new", "--format onnx and build an engine with trtexec, or"),
        ("--format tflite --precision int8 --output new", "--calibration DATASET go together"),
        ("--format savedmodel --precision fp16 --output new", "fp32 only"),
        ("--format onnx --output notes.txt", "exists and is not"),
        ("--format onnx --model notes.txt --output new", "notes.txt: not a whole .keras file"),
    ],
)
def test_impossible_requests_are_refused(options, message, psrpn, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("notes.txt").write_text("mine")
    status, _, errors = psrpn("export", *options.split())
    assert status == 1 and message in errors and not Path("new").exists()


@pytest.mark.parametrize("name", ["tflite", "onnx"])
def test_a_damaged_export_is_named(name, exported, tmp_path):
    (tmp_path / "cut").write_bytes(exported(name).read_bytes()[:9000])
    with pytest.raises(UserError, match=f"cut: not a whole {name} export"):
        psrpn_tf.load(tmp_path / "cut")


def test_the_tftrt_converter_stands_alone(exported, tmp_path):
    script = [sys.executable, "-X", "importtime", shutil.copy(tftrt.__file__, tmp_path)]
    done = subprocess.run(
        [*script, exported("savedmodel") / "1", tmp_path / "out"], capture_output=True, text=True
    )
    assert done.returncode == 1 and "removed in TensorFlow 2.18" in done.stderr
    assert "| psrpn_tf" not in done.stderr and not (tmp_path / "out").exists()
