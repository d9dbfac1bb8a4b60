"""What a player can do at the table, as pure functions. Standard library only.

A host loads a `Sitting`, calls a function here, and stores what it returns. The server is one
host, and the browser's worker is the other.
"""
