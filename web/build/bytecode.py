"""Runs in Pyodide while the page is built: compiling here saves seconds at each start."""

import importlib
import io
import json
import marshal
import re
import sys
import zipfile
from importlib.util import MAGIC_NUMBER, source_hash

_UNCHECKED_HASH = (1).to_bytes(4, "little")
# Large, and of no use at a card table. The rest stays, as Python imports some modules late.
_NEEDLESS = re.compile(
    r"(_pydatetime|_pydecimal|_pyio|_pyrepl|argparse|ctypes|dbm|difflib|doctest|email|html|http"
    r"|imaplib|mailbox|multiprocessing|optparse|pdb|pickletools|pydoc\w*|smtplib|sqlite3|tarfile"
    r"|unittest|wsgiref|xml|xmlrpc)\b"
)


def standard_library(wanted: str) -> bytes:
    """The library, with bytecode in place of each module that start-up and `wanted` import."""
    for name in json.loads(wanted):
        if name.partition(".")[0] in sys.stdlib_module_names:
            importlib.import_module(name)
    stems = {name.replace(".", "/") for name in sys.modules}
    used = {f"{stem}{ending}" for stem in stems for ending in (".py", "/__init__.py")}
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        kept = [name for name in library.namelist() if name in used or not _NEEDLESS.match(name)]
        return _archive({name: library.read(name) for name in kept}, used)


def package(sources: str) -> bytes:
    files = {name: text.encode() for name, text in json.loads(sources).items()}
    return _archive(files, {name for name in files if name.endswith(".py")})


def _archive(files: dict[str, bytes], to_compile: set[str]) -> bytes:
    """Its entries have no dates, so the same files give the same archive."""
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, data in files.items():
            if name in to_compile:
                code = marshal.dumps(compile(data, name, "exec", dont_inherit=True))
                name, data = f"{name}c", MAGIC_NUMBER + _UNCHECKED_HASH + source_hash(data) + code
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return output.getvalue()
