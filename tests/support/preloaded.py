"""Importing this loads what every `ForkedServer` starts with."""

import gc
from importlib import import_module

gc.disable()
for _module in ("corazones.cli.main", "corazones.server.running", "tests.support.forking"):
    import_module(_module)
import_module("corazones.players.search").warm_up()
gc.freeze()
gc.enable()
