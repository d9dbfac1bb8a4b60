"""The other host: the same use cases, run by a worker in the browser over rows in IndexedDB."""
