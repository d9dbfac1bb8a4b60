"""The file of weights: a zip of a JSON table of contents and raw little-endian arrays."""

import json
import struct
import zipfile
from array import array
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from .inputs import ENCODING

VERSION = 1
SHIPPED_WEIGHTS = Path(str(files(__package__) / "weights.zip"))


@dataclass(frozen=True, eq=False, repr=False)
class Layer:
    """Output o is `biases[o] + scales[o] * sum(x[i] * weights[i * outputs + o])`."""

    inputs: int
    outputs: int
    relu: bool
    """Whether negative outputs become 0."""
    weights: bytes
    """Each weight is one signed byte."""
    scales: "array[float]"
    biases: "array[float]"


Network = tuple[Layer, ...]
Settings = Mapping[str, object]
"""The settings of a training run, and the `command` that repeats it."""


def write_networks(
    path: Path, networks: Mapping[str, Network], settings: Settings, encoding: str = ENCODING
) -> None:
    """The inputs are those for four seats, unless `encoding` names others."""
    shapes = {
        name: [[layer.inputs, layer.outputs, layer.relu] for layer in layers]
        for name, layers in networks.items()
    }
    contents = {"version": VERSION, "encoding": encoding, "settings": settings, "networks": shapes}
    entries = {"contents.json": json.dumps(contents).encode()}
    for name, layers in networks.items():
        for index, layer in enumerate(layers):
            floats = struct.pack(f"<{2 * layer.outputs}f", *layer.scales, *layer.biases)
            entries[f"{name}/{index}"] = floats + layer.weights
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in entries.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)


def read_network(name: str, path: Path = SHIPPED_WEIGHTS, encoding: str = ENCODING) -> Network:
    """One network of a file, which is cached after the first reading."""
    return _read_network(name, path, encoding)


@cache
def _read_network(name: str, path: Path, encoding: str) -> Network:
    with _opened(path, encoding) as (archive, contents):
        return tuple(
            _parse_layer(archive.read(f"{name}/{index}"), *shape)
            for index, shape in enumerate(contents["networks"][name])
        )


def read_settings(path: Path, encoding: str = ENCODING) -> Settings:
    with _opened(path, encoding) as (_, contents):
        return dict(contents.get("settings", {}))


@contextmanager
def _opened(path: Path, encoding: str) -> Iterator[tuple[zipfile.ZipFile, Any]]:
    try:
        with zipfile.ZipFile(path) as archive:
            contents = json.loads(archive.read("contents.json"))
            if contents["version"] != VERSION:
                raise ValueError(f"{path} has version {contents['version']}, not {VERSION}.")
            # A file that names no encoding was trained on planes-1.
            if (written := contents.get("encoding", "planes-1")) != encoding:
                raise ValueError(f"{path} was trained on the inputs {written}, not {encoding}.")
            yield archive, contents
    except (zipfile.BadZipFile, KeyError, struct.error) as error:
        raise ValueError(f"{path} is not a whole file of weights: {error}") from error


def _parse_layer(data: bytes, inputs: int, outputs: int, relu: bool) -> Layer:
    floats = array("f", struct.unpack_from(f"<{2 * outputs}f", data))
    return Layer(inputs, outputs, relu, data[8 * outputs :], floats[:outputs], floats[outputs:])
