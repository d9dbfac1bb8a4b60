/** The search's kernel, compiled to WebAssembly. It works on Python's arrays, where they lie. */

export type RunKernel = (entry: string, address: number, stackTop: number) => number;

/** Rejects if the browser cannot run the module, as one without SIMD cannot. */
export async function loadKernel(
  code: BufferSource,
  memory: WebAssembly.Memory,
): Promise<RunKernel> {
  const stack = new WebAssembly.Global({ value: "i32", mutable: true });
  const env = { __linear_memory: memory, __stack_pointer: stack };
  const { instance } = await WebAssembly.instantiate(code, { env });
  return (entry, address, stackTop) => {
    stack.value = stackTop;
    return (instance.exports[entry] as (address: number) => number)(address);
  };
}
