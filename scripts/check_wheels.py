"""Check that each platform can install Corazones and its tests with no compiler. It needs `uv`.

It resolves the dependencies for each platform from wheels alone, and runs none of them.
`pip download --platform` cannot do that: it evaluates markers for the machine that it runs on.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
UV = shutil.which("uv") or "uv"
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
OLDEST_MACOS = "13.5"
BUILDING = "hatchling\nnodejs-wheel-binaries>=22.12,<25\n"
NATIVE_BUILD_TOOLS = ("@rolldown/binding", "lightningcss")


class Platform(NamedTuple):
    name: str
    for_uv: str
    for_npm: str
    pythons: tuple[str, ...] = PYTHONS


PLATFORMS = (
    Platform("Windows, x86-64", "x86_64-pc-windows-msvc", "win32-x64-msvc"),
    Platform("macOS, Apple silicon", "aarch64-apple-darwin", "darwin-arm64"),
    Platform("macOS, Intel", "x86_64-apple-darwin", "darwin-x64", PYTHONS[:3]),
    Platform("Linux, x86-64", "x86_64-manylinux_2_28", "linux-x64-gnu"),
    Platform("Linux, Arm", "aarch64-manylinux_2_28", "linux-arm64-gnu"),
)


def resolve(platform: Platform, python: str) -> tuple[bool, str]:
    """Whether all resolves to wheels, and numba's version or the reason why not."""
    command = [UV, "pip", "compile", "-q", "pyproject.toml", "-", "--extra", "test"]
    command += ["--only-binary", ":all:", "--python-platform", platform.for_uv]
    done = subprocess.run(
        [*command, "--python-version", python],
        input=BUILDING,
        cwd=ROOT,
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS},
        capture_output=True,
        encoding="utf-8",
    )
    numba = re.search(r"^numba==\S+", done.stdout, re.M)
    return (True, numba[0]) if numba else (False, done.stderr.strip())


def missing_build_tools(platform: Platform) -> list[str]:
    """Those that the page's lock file lacks: npm can drop other platforms' when it rewrites it."""
    locked = json.loads((ROOT / "web/package-lock.json").read_bytes())["packages"]
    wanted = [f"{tool}-{platform.for_npm}" for tool in NATIVE_BUILD_TOOLS]
    return [name for name in wanted if f"node_modules/{name}" not in locked]


def main() -> int:
    failures = 0
    for platform in PLATFORMS:
        for name in missing_build_tools(platform):
            failures += 1
            print(f"{platform.name}: FAILED, web/package-lock.json lacks {name}")
        with ThreadPoolExecutor() as pool:
            results = pool.map(partial(resolve, platform), platform.pythons)
        for python, (resolved, detail) in zip(platform.pythons, results, strict=True):
            failures += not resolved
            print(f"{platform.name}, Python {python}: {'ok' if resolved else 'FAILED'}, {detail}")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
