import sys
from contextlib import suppress
from pathlib import Path

if __name__ == "__main__":
    # `python -m` puts the working folder first on the path, where a stray module would hide a
    # real one.
    with suppress(OSError):
        if Path(sys.path[0]) == Path.cwd() != Path(__file__).parents[1]:
            del sys.path[0]

    from .cli.main import main

    main()
