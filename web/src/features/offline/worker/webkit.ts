/**
 * Pyodide compiles two small modules that use WebAssembly's garbage collection, which crashes the
 * tab on iOS 18 (https://github.com/pyodide/pyodide/issues/5428). When one fails to compile,
 * Pyodide does the same in JavaScript. So in Apple's WebKit, both are made to fail.
 */
const GC_MODULE_EXPORTS = /trampoline_call|Jsv_GetError_import/;
const LARGEST_BYTES = 4096;

/** An iPad says that it is a Mac, and a worker cannot tell them apart. */
const isWebKit = (agent: string) => agent.includes("AppleWebKit/") && !agent.includes("Chrome/");

function refuseGcModule(code: BufferSource): void {
  if (code.byteLength <= LARGEST_BYTES && GC_MODULE_EXPORTS.test(new TextDecoder().decode(code))) {
    throw new WebAssembly.CompileError("Garbage collection is not safe in this browser.");
  }
}

/** Call it before importing Pyodide's loader, which compiles one of them at once. */
export function avoidWasmGcInWebKit(): void {
  if (!isWebKit(navigator.userAgent)) return;
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (code) => {
    refuseGcModule(code);
    return compile(code);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [code]: [BufferSource]) {
      refuseGcModule(code);
      return new Module(code);
    },
  });
}
