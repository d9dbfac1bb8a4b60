"""Compiles the kernel to WebAssembly, with the LLVM that comes with numba.

python -m scripts.build_kernel

The module is committed, so that an install need not build it. It bears the digest of the sources
that it was built from, and a test fails once they differ.
"""

import hashlib
import os
import re
from pathlib import Path
from typing import Any

MODULE = Path(__file__).parents[1] / "web/build/kernel.wasm"
FEATURES = "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext"
"""Safari has had all of these since 16.4, and the other browsers for longer."""

# A function of numba's returns a status, and takes the places for its result and its error first.
# The result leaves as a double, which holds a set of cards exactly and is JavaScript's number.
EXPORT = """
define double @run{name}(i32 %address) "wasm-export-name"="{name}" {{
  %result = alloca i64
  %error = alloca ptr
  %wide = zext i32 %address to i64
  call i32 @"{compiled}"(ptr %result, ptr %error, i64 %wide)
  %value = load i64, ptr %result
  %number = sitofp i64 %value to double
  ret double %number
}}"""


def build() -> bytes:
    # Code may be optimised only once it is known that pointers have 32 bits.
    os.environ["NUMBA_OPT"] = "0"
    import llvmlite.binding as llvm  # type: ignore[import-untyped,unused-ignore]
    import numba

    import corazones.players.search  # noqa: F401 (it defines the entries)
    from corazones.players.kernel import ENTRIES
    from corazones.players.kernel.compiler import Compiler, entry_point, inner
    from corazones.players.kernel.intrinsics import replacements
    from corazones.players.kernel.vector_code import WASM_DOT

    llvm.add_symbol(WASM_DOT, 1)
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple("wasm32-unknown-unknown")
    machine = target.create_target_machine("generic", FEATURES, 3, "static", "default")
    compiler, module = Compiler(inner, replacements(for_browser=True)), llvm.parse_assembly("")
    for name, function in sorted(ENTRIES.items()):
        kernel: Any = compiler(entry_point(function))
        kernel.compile((numba.int64,))
        (compiled,) = kernel.overloads.values()
        text = re.sub(r"target (datalayout|triple) = .*", "", compiled.library.get_llvm_str())
        text = text.replace(f"@{WASM_DOT}", "@llvm.wasm.dot")
        export = EXPORT.format(name=name, compiled=compiled.fndesc.mangled_name)
        module.link_in(llvm.parse_assembly(text + export))
    module.triple, module.data_layout = target.triple, str(machine.target_data)
    exported = {f"run{name}" for name in ENTRIES}
    for value in *module.functions, *module.global_variables:
        if not value.is_declaration and value.name not in exported:
            value.linkage = "internal"
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    if any(module.global_variables):
        raise RuntimeError("The kernel has static data, which would overwrite Python's memory.")
    # One object file is a whole module, so no linker is needed.
    return bytes(machine.emit_object(module)) + stamp()


def stamp() -> bytes:
    """A section that browsers ignore, named after the digests of the sources and this file."""
    from corazones.players.kernel.compiler import source_digest

    own = hashlib.sha256(Path(__file__).read_bytes()).hexdigest()[:8]
    name = f"sources {source_digest()} {own}".encode("ascii")
    return bytes([0, len(name) + 1, len(name)]) + name


if __name__ == "__main__":
    print(MODULE.write_bytes(build()), "bytes")
