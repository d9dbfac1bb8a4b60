"""`corazones site`."""

import shutil
from pathlib import Path
from typing import Annotated

from typer import Argument

PAGE = Path(__file__).parent.parent / "page"
_MARK = '<meta name="corazones-site" />'
_CHARSET = '<meta charset="utf-8" />'


def site(
    folder: Annotated[Path, Argument(metavar="DIR", help="Where to write it. Made if need be.")],
) -> None:
    """Write the offline game as static files, for any web host."""
    from ..server.http.guards import POLICY

    if not (PAGE / "index.html").is_file():
        raise ValueError("The page is not built: run `npm run build` in the folder web.")
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file, not a folder.")
    if folder.resolve().is_relative_to(PAGE.resolve()):
        raise ValueError(f"{folder} is inside the page that it would be a copy of.")
    index = folder / "index.html"
    if index.exists() and _MARK.encode() not in index.read_bytes():
        raise ValueError(f"{index} belongs to another site: choose another folder.")

    # A static host sends no policy of ours, and a page may not forbid being framed.
    policy = "; ".join(part for part in POLICY.split("; ") if "frame-ancestors" not in part)
    head = f'{_CHARSET}{_MARK}<meta http-equiv="Content-Security-Policy" content="{policy}" />'
    page = (PAGE / "index.html").read_text(encoding="utf-8").replace(_CHARSET, head, 1)
    # The page comes last, so that a live site never names a file that it lacks.
    for file in PAGE.rglob("*"):
        if file.is_file() and file != PAGE / "index.html":
            copy = folder / file.relative_to(PAGE)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
    index.write_text(page, encoding="utf-8")
    (folder / ".nojekyll").touch()
    print(f"The site is in {folder}. To try it, run `python -m http.server` there.")
