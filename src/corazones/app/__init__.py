"""Every use case, once, over a `Store`. The server and the device both run these.

A use case is a function under `@route`, in any module here. Importing this declares them all.
"""

import importlib
import pkgutil

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
