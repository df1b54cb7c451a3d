"""Copies a .keras file at half its size, for shipping: kernels become float16.

Batch norm stays float32, where a tiny variance would lose too much. Loading gives float32 again.

    python scripts/pack_weights.py RUN/model.keras psrpn_tf/weights/NAME.keras
"""

import io
import sys
import zipfile

import h5py

WEIGHTS = "model.weights.h5"


def halved(content: bytes) -> bytes:
    packed = io.BytesIO()
    with h5py.File(io.BytesIO(content)) as source, h5py.File(packed, "w") as target:

        def copy(name: str, item: h5py.Group | h5py.Dataset) -> None:
            if isinstance(item, h5py.Group):
                target.require_group(name)
            else:
                target[name] = item[()].astype("float16" if item.ndim == 4 else item.dtype)

        source.visititems(copy)
    return packed.getvalue()


if __name__ == "__main__":
    with zipfile.ZipFile(sys.argv[1]) as full, zipfile.ZipFile(sys.argv[2], "w") as small:
        for name in full.namelist():
            small.writestr(name, halved(full.read(name)) if name == WEIGHTS else full.read(name))
