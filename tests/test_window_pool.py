import math

import numpy as np
import pytest
import tensorflow as tf
from hypothesis import given
from hypothesis import strategies as st
from support import run_python

from psrpn_tf.ops import compiled, ps_window_pool, ps_window_pool_at, stock

FORMS = pytest.mark.parametrize("form", [compiled, stock], ids=["compiled", "stock"])
sides = st.integers(1, 12)
cases = st.tuples(
    st.tuples(
        st.integers(1, 2), st.integers(1, 14), st.integers(1, 45), st.sampled_from([1, 2, 5, 9])
    ),
    st.lists(st.tuples(sides, sides), min_size=1, max_size=4).map(tuple),
    st.integers(1, 5),
)


def reference(maps, windows, k):
    batch, height, width, channels = maps.shape
    maps = maps.reshape(batch, height, width, -1, k, k).astype(float)
    pooled = [np.zeros((batch, 0, channels // k**2))]
    for w, h in windows:
        if w <= width and h <= height:
            views = np.lib.stride_tricks.sliding_window_view(maps, (h, w), axis=(1, 2))
            total = 0
            for i, j in np.ndindex(k, k):
                rows = slice(math.floor(i * h / k), math.ceil((i + 1) * h / k))
                columns = slice(math.floor(j * w / k), math.ceil((j + 1) * w / k))
                total += views[..., i, j, rows, columns].mean((-2, -1))
            pooled.append(total.reshape(batch, -1, channels // k**2) / k**2)
    return np.concatenate(pooled, 1)


def assert_linear_map(pool, expected, shape):
    """Values, and the gradient by its definition: <pool(x), y> = <x, gradient(y)> for any x."""
    rng = np.random.default_rng(0)
    maps = tf.constant(rng.normal(size=shape), tf.float32)
    with tf.GradientTape() as tape:
        tape.watch(maps)
        pooled = pool(maps)
    np.testing.assert_allclose(pooled, expected(maps.numpy()), atol=1e-5)
    upstream, other = rng.normal(size=pooled.shape), rng.normal(size=shape)
    gradient = tf.convert_to_tensor(tape.gradient(pooled, maps, tf.constant(upstream, tf.float32)))
    wanted = (expected(other) * upstream).sum()
    assert (gradient.numpy() * other).sum() == pytest.approx(wanted, abs=1e-3)


@FORMS
@given(cases)
def test_dense_pooling_matches_the_bin_rule(form, case):
    (*shape, outputs), windows, k = case
    assert_linear_map(
        lambda maps: form.pool(maps, windows, k),
        lambda maps: reference(maps, windows, k),
        (*shape, outputs * k * k),
    )


@FORMS
@given(cases)
def test_pooling_at_chosen_anchors_matches_the_bin_rule(form, case):
    (*shape, outputs), windows, k = case
    shape = (*shape, outputs * k * k)
    count = reference(np.zeros(shape), windows, k).shape[1]
    anchors = np.random.default_rng(1).integers(
        -1, count, (shape[0], 2 + 30 * (k % 2)), dtype=np.int32
    )

    def expected(maps):
        with_zeros = np.pad(reference(maps, windows, k), [(0, 0), (0, 1), (0, 0)])
        return np.take_along_axis(with_zeros, anchors[:, :, None], 1)

    assert_linear_map(
        lambda maps: form.pool_at([(maps, windows)], tf.constant(anchors), k), expected, shape
    )


@FORMS
def test_anchors_are_numbered_through_the_levels(form):
    rng = np.random.default_rng(0)
    windows = ((2, 5), (4, 4)), ((9, 9),), ((1, 1), (3, 2))  # none fits on the middle level
    maps = [rng.normal(size=(2, side, side + 1, 18)).astype(np.float32) for side in (8, 4, 3)]
    wanted = np.concatenate(
        [*map(reference, maps, windows, [3] * 3, strict=True), np.zeros((2, 1, 2))], 1
    )
    anchors = np.stack([rng.permutation(wanted.shape[1]) - 1 for _ in range(2)]).astype(np.int32)
    got = form.pool_at(
        [*zip(map(tf.constant, maps), windows, strict=True)], tf.constant(anchors), 3
    )
    np.testing.assert_allclose(got, np.take_along_axis(wanted, anchors[:, :, None], 1), atol=1e-5)


def test_a_small_bin_beside_huge_values_keeps_its_precision():
    maps = np.full((1, 160, 160, 16), 1e6, np.float32)
    maps[:, -4:, -4:] = 1e-3
    assert float(ps_window_pool(maps, [(4, 4)])[0, -1, 0]) == pytest.approx(1e-3, rel=1e-5)


@pytest.mark.parametrize(
    "options", [{"jit_compile": True}, {"input_signature": [tf.TensorSpec([None] * 3 + [32])]}]
)
def test_compiles_with_xla_and_with_unknown_sizes(options):
    windows, maps = [(3, 9), (8, 4), (20, 20)], tf.random.normal([2, 11, 13, 32], seed=0)

    def both(maps):
        outputs = (
            ps_window_pool(maps, windows),
            ps_window_pool_at(maps, [[0, 40], [-1, 7]], windows),
        )
        return outputs, tf.gradients([out**2 for out in outputs], maps)

    got, wanted = (
        tf.nest.flatten(f(maps)) for f in (tf.function(both, **options), tf.function(both))
    )
    for one, other in zip(got, wanted, strict=True):
        np.testing.assert_allclose(one, other, atol=1e-5)


@pytest.mark.parametrize(
    "shape, windows, k",
    [
        ((1, 8, 8, 15), [(4, 4)], 4),
        ((8, 8, 16), [(4, 4)], 4),
        ((1, 8, 8, 16), [(0, 4)], 4),
        ((1, 8, 8, 16), [(2**31 - 1, 4)], 4),
        ((1, 8, 8, 16), [(4, 4)] * 65, 4),
        ((1, 8, 8, 16), [(4, 4)], 0),
        ((1, 8, 8, 16), [(4, 4)], 2**16),
    ],
)
def test_bad_arguments_are_errors_in_python_and_in_the_kernel(shape, windows, k):
    with pytest.raises(ValueError):
        ps_window_pool(tf.zeros(shape), windows, k)
    with pytest.raises(tf.errors.InvalidArgumentError):
        compiled.pool(tf.zeros(shape), windows, k)


@FORMS
@pytest.mark.parametrize("anchors", [[[25]], [[-2]], [[2**31 - 1]], [[0], [0]], [0]])
def test_bad_anchors_are_errors(form, anchors, monkeypatch):
    monkeypatch.setattr(compiled, "is_usable", lambda: form is compiled)
    with pytest.raises((tf.errors.InvalidArgumentError, ValueError)):
        ps_window_pool_at(tf.zeros([1, 8, 8, 16]), anchors, [(4, 4)])


@pytest.mark.parametrize(
    "shape, grad", [([1, 8, 8, 16], [1, 24, 1]), ([1, -8, 8, 16], [1, 25, 1]), ([[1]], [1, 25, 1])]
)
def test_the_gradient_op_checks_its_shapes(shape, grad):
    with pytest.raises(tf.errors.InvalidArgumentError):
        compiled.library().ps_window_pool_grad(shape, tf.zeros(grad), [4], [4], 4)


def test_without_the_library_stock_ops_serve_and_one_line_says_so():
    done = run_python(
        "import numpy as np, psrpn_tf\n"
        "from psrpn_tf.ops import compiled\n"
        "compiled.LIBRARY = compiled.LIBRARY.with_name('absent.so')\n"
        "for _ in range(2): out = psrpn_tf.ops.ps_window_pool(np.ones((1, 5, 4, 16)), [(4, 4)])\n"
        "print(out.numpy().round(4).ravel().tolist())"
    )
    assert done.stdout.strip() == "[1.0, 1.0]"
    assert done.stderr.count("slower stock ops") == 1
