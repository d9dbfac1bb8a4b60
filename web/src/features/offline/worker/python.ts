/** Starts Python, and gives `corazones.device.bridge`. */
import type { loadPyodide } from "pyodide";
import type { PyBuffer } from "pyodide/ffi";
import { loadKernel } from "./kernel";
import type { Runtime } from "./messages";
import { avoidWasmGcInWebKit } from "./webkit";

export interface Bridge {
  load(rows: string): void;
  answer(
    method: string,
    target: string,
    data: Uint8Array,
    utcOffset: number,
    server?: string,
  ): string;
}

const HOME = "/corazones";
const NETWORKS = `${HOME}/corazones/players/network`;
const START = `
import sys
sys.path.insert(0, "${HOME}")
from corazones.device.bridge import Bridge
Bridge`;

async function download(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

const bytes = async (url: string) => new Uint8Array(await (await download(url)).arrayBuffer());

/** A zip with no comment ends in a record of this size, which starts with this signature. */
const ZIP_END = { bytes: 22, signature: "PK\x05\x06" };

/** It may arrive cut short, or be the HTML page with which some hosts answer for a missing file. */
async function zipFile(url: string): Promise<Uint8Array> {
  const data = await bytes(url);
  const end = String.fromCharCode(...data.subarray(-ZIP_END.bytes));
  if (!end.startsWith(ZIP_END.signature)) throw new Error(`${url} is not a whole zip.`);
  return data;
}

/** The network's inner loop. The three arrays are Python's own memory. */
function multiply(weights: PyBuffer, inputs: PyBuffer, sums: PyBuffer): void {
  const views = [weights.getBuffer("i8"), inputs.getBuffer(), sums.getBuffer()] as const;
  const matrix = views[0].data as Int8Array;
  const totals = views[2].data as Float64Array;
  (views[1].data as Float64Array).forEach((input, row) => {
    if (!input) return;
    for (let o = 0, at = row * totals.length; o < totals.length; o++, at++) {
      totals[o] = (totals[o] as number) + input * (matrix[at] as number);
    }
  });
  for (const view of views) view.release();
}

/**
 * Pyodide asks for its WebAssembly under one fixed name, needs the right media type for it, and
 * waits for ever if it fails. This gives it ours, and rejects when it would have hung. It resolves
 * with Python's memory.
 */
function supplyWasm(url: string): Promise<WebAssembly.Memory> {
  const instantiate = WebAssembly.instantiateStreaming;
  const realFetch = fetch;
  globalThis.fetch = (input, init) =>
    realFetch(String(input).endsWith("pyodide.asm.wasm") ? url : input, init);
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (source, imports) => {
      const headers = { "Content-Type": "application/wasm" };
      try {
        const response = await source;
        const typed = response.headers.get("Content-Type") === headers["Content-Type"];
        const made = await instantiate(
          typed ? response : new Response(response.body, { headers }),
          imports,
        );
        resolve(made.instance.exports.memory as WebAssembly.Memory);
        return made;
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

async function boot(runtime: Runtime) {
  avoidWasmGcInWebKit();
  const [loader, glue] = await Promise.all([
    import(/* @vite-ignore */ runtime.loader),
    import(/* @vite-ignore */ runtime.glue),
  ]);
  return (loader.loadPyodide as typeof loadPyodide)({
    indexURL: new URL(".", runtime.machine).href,
    stdLibURL: runtime.library,
    createPyodideModule: glue.default,
    lockFileContents: { info: runtime.info, packages: {} },
  });
}

export async function startPython(runtime: Runtime): Promise<Bridge> {
  const memory = supplyWasm(runtime.machine);
  const kernel = Promise.all([bytes(runtime.kernel), memory]).then((both) => loadKernel(...both));
  const [python, source, weights, anyTable, rivals, runKernel] = await Promise.all([
    boot(runtime),
    bytes(runtime.package),
    bytes(runtime.weights),
    bytes(runtime.anyTable),
    // Only the master and the coach need these two, so the table goes on without them.
    zipFile(runtime.rivals).catch(console.warn),
    kernel.catch(console.warn),
    memory,
  ]);
  python.unpackArchive(source, "zip", { extractDir: HOME });
  python.FS.writeFile(`${NETWORKS}/weights.zip`, weights);
  python.FS.writeFile(`${NETWORKS}/any_table.zip`, anyTable);
  if (rivals) python.FS.writeFile(`${NETWORKS}/rivals.zip`, rivals);
  // For the worker's console, and for the tests that compare this Python with the server's.
  Object.assign(globalThis, { python });
  return python.runPython(START)(multiply, rivals && runKernel);
}
