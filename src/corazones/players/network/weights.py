"""The file of weights: a zip of a JSON table of contents and raw little-endian arrays."""

import json
import struct
import zipfile
from array import array
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

VERSION = 1


@dataclass(frozen=True, eq=False, repr=False)
class Layer:
    """Output o is `biases[o] + scales[o] * sum(x[i] * weights[i * outputs + o])`."""

    inputs: int
    outputs: int
    relu: bool
    """Whether negative outputs become 0."""
    weights: bytes
    """Signed, one byte each."""
    scales: "array[float]"
    biases: "array[float]"


Network = tuple[Layer, ...]


def write_networks(path: Path, networks: Mapping[str, Network]) -> None:
    shapes = {
        name: [[layer.inputs, layer.outputs, layer.relu] for layer in layers]
        for name, layers in networks.items()
    }
    entries = {"contents.json": json.dumps({"version": VERSION, "networks": shapes}).encode()}
    for name, layers in networks.items():
        for index, layer in enumerate(layers):
            reals = struct.pack(f"<{2 * layer.outputs}f", *layer.scales, *layer.biases)
            entries[f"{name}/{index}"] = reals + layer.weights
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in entries.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)


@cache
def read_network(name: str, path: Path | None = None) -> Network:
    """One network of a file, by default of the file that ships."""
    source = path or files(__package__) / "weights.zip"
    with source.open("rb") as file, zipfile.ZipFile(file) as archive:
        contents = json.loads(archive.read("contents.json"))
        if contents["version"] != VERSION:
            raise ValueError(f"{source} has version {contents['version']}, not {VERSION}.")
        return tuple(
            _parse_layer(archive.read(f"{name}/{index}"), *shape)
            for index, shape in enumerate(contents["networks"][name])
        )


def _parse_layer(data: bytes, inputs: int, outputs: int, relu: bool) -> Layer:
    reals = array("f", struct.unpack_from(f"<{2 * outputs}f", data))
    return Layer(inputs, outputs, relu, data[8 * outputs :], reals[:outputs], reals[outputs:])
