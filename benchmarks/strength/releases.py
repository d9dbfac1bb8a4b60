"""The computers of another release, loaded beside this checkout's."""

import argparse
import sys
from collections.abc import Callable
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from corazones import Player

Computer = Callable[..., Player]
RELEASED = "released"
"""The name that its package is imported under."""


def add_release_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--release", type=computer_of, help="a checkout of the release to compare")


def computer_of(checkout: str) -> Computer:
    """Its `corazones.computer`, whose players are handed this checkout's views."""
    spec = spec_from_file_location(RELEASED, Path(checkout, "src", "corazones", "__init__.py"))
    if spec is None or spec.loader is None or not Path(spec.origin or "").exists():
        raise argparse.ArgumentTypeError(f"{checkout} is not a checkout of Corazones")
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    computer: Computer = module.computer
    return computer
