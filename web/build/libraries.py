"""Prints, as JSON, the sources and licences of the Python libraries that the worker runs."""

import json
import sys
from importlib.metadata import distribution

_UNUSED = ("cattr/", "cattrs/preconf/", "cattrs/strategies/")

sources, licences = {}, {}
for name in ("attrs", "cattrs", "typing_extensions"):
    for file in distribution(name).files or ():
        path = file.as_posix()
        if path.endswith(".py") and not path.startswith(_UNUSED):
            sources[path] = file.read_text("utf-8")
        elif file.name == "LICENSE":
            licences[name] = file.read_text("utf-8")
json.dump({"sources": sources, "licences": licences}, sys.stdout)
