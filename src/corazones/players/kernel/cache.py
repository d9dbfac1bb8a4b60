"""numba's cache of machine code, in which a damaged file counts as a missing one.

numba itself raises on a file that is cut short, and would run one whose code has been altered.
"""

# mypy: allow-untyped-calls

import hashlib
import pickle
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from numba.core.caching import FunctionCache, IndexDataCacheFile
from numba.core.registry import cpu_target
from numba.core.serialize import dumps


class CheckedCache(FunctionCache):
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        stamp = self._impl.locator.get_source_stamp()
        self._cache_file = _CheckedFiles(self.cache_path, self._impl.filename_base, stamp)

    def is_whole(self) -> bool:
        """Whether it holds the function for this processor, with no entry damaged."""
        processor = cpu_target.target_context.codegen().magic_tuple()
        keys = [key for key in self._cache_file._load_index() if key[1] == processor]
        return bool(keys) and all(self._cache_file.load(key) for key in keys)


class _CheckedFiles(IndexDataCacheFile):
    def save(self, key: Any, data: Any) -> None:
        entry = dumps((key, data))
        with suppress(OSError):  # with a full disk, the code is still good for this process
            super().save(key, (hashlib.sha256(entry).digest(), entry))

    def load(self, key: Any) -> Any:
        # Unpickling what is damaged can raise anything.
        with suppress(Exception):
            digest, entry = super().load(key)
            if hashlib.sha256(entry).digest() == digest:
                saved_under, data = pickle.loads(entry)
                # After an index is lost, a file's number may be given to another signature.
                if saved_under == key:
                    return data
        return None

    def _load_index(self) -> dict[Any, str]:
        with suppress(Exception):
            return dict(super()._load_index())
        return {}
