"""Running a network in `kernel.wasm`, under Pyodide. The kernel has a memory of its own."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .bits import WIDTH
from .layout import Words

_BLOCK, _WIDEST, _FIRST_LAYER_UNIT = 16, 512, 2.0**-24
"""As in `kernel.c`. Every number in half precision is a whole number of that unit."""
_PAGE = 65536
_ROWS_AT_ONCE = 2048


@cache
def _code() -> Any:
    from pyodide.ffi import to_js

    return to_js((files(__package__) / "kernel.wasm").read_bytes())


def has_simd() -> bool:
    from js import WebAssembly

    return bool(WebAssembly.validate(_code()))


def _in_whole_units(layer: NDArray[np.float32]) -> NDArray[np.uint32]:
    """In two's complement."""
    units = layer / _FIRST_LAYER_UNIT
    if np.abs(units).sum(axis=0).max() >= 2**31:
        raise ValueError("The first layer's weights are too large for the kernel to add up.")
    return units.astype(np.int64).astype(np.uint32)


class Kernel:
    def __init__(
        self, weights: Sequence[NDArray[np.float32]], biases: Sequence[NDArray[np.float32]]
    ) -> None:
        from js import Uint8Array, WebAssembly

        sizes = [len(weights[0]), *(layer.shape[1] for layer in weights)]
        ragged = sizes[0] % WIDTH or any(size % _BLOCK for size in sizes)
        if ragged or max(sizes) > _WIDEST or sizes[-1] != WIDTH:
            raise ValueError(f"The kernel cannot run layers of {sizes} units.")
        first, *later = map(np.vstack, zip(biases, weights, strict=True))
        blocks = (
            block.tobytes()
            for layer in (_in_whole_units(first), *later)
            for block in np.hsplit(layer, layer.shape[1] // _BLOCK)
        )
        parts = (
            np.array([*sizes, 0], np.uint32).tobytes(),
            b"".join(blocks),
            bytes(_ROWS_AT_ONCE * sizes[0] // 8),
            bytes(_ROWS_AT_ONCE * WIDTH * 4),
        )
        exports = WebAssembly.Instance.new(WebAssembly.Module.new(_code())).exports
        self._places = [exports.memory.grow(len(part) // _PAGE + 1) * _PAGE for part in parts]
        self._rate, self._memory = exports.rate, Uint8Array.new(exports.memory.buffer)
        for place, part in zip(self._places, parts, strict=True):
            self._bytes(place, len(part)).assign(part)

    def outputs(self, words: Words) -> NDArray[np.float32]:
        *_, words_at, outputs_at = self._places
        outputs = np.empty((len(words), WIDTH), np.float32)
        for at in range(0, len(words), _ROWS_AT_ONCE):
            asked, answers = words[at : at + _ROWS_AT_ONCE], outputs[at : at + _ROWS_AT_ONCE]
            self._bytes(words_at, asked.nbytes).assign(asked.ravel().view(np.uint8))
            self._rate(*self._places, len(asked))
            self._bytes(outputs_at, answers.nbytes).assign_to(answers.ravel().view(np.uint8))
        return outputs

    def _bytes(self, start: int, count: int) -> Any:
        return self._memory.subarray(start, start + count)
