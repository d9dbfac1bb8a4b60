"""The table's other host: the server's routes, answered in the browser by a worker.

Standard library only. The worker keeps the rows of a `Shelf` in IndexedDB.
"""
