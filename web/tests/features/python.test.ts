import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import type { Runtime } from "../../src/features/offline/worker/messages";
import { startPython } from "../../src/features/offline/worker/python";

vi.mock("../../src/features/offline/worker/webkit");
afterEach(() => vi.unstubAllGlobals());

const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
const RIVALS = readFileSync(
  new URL("../../../src/corazones/players/network/rivals.zip", import.meta.url),
);
const script = (text: string) => `data:text/javascript,${encodeURIComponent(text)}`;

/** Stands for Pyodide. Its bridge only tells whether it was given a kernel. */
const LOADER = `export async function loadPyodide() {
  await WebAssembly.instantiateStreaming(new Response(), {});
  const runPython = () => (_, kernel) => ({ canSearch: Boolean(kernel) });
  return { unpackArchive() {}, FS: { writeFile() {} }, runPython };
}`;

const RUNTIME = {
  loader: script(LOADER),
  glue: script("export default null;"),
  machine: "http://site/machine",
  package: "package",
  weights: "weights",
  rivals: "rivals",
  anyTable: "anyTable",
  kernel: "kernel",
} as Runtime;

async function startWith(file: string, reply: () => Promise<Response>) {
  const made = { instance: { exports: { memory: new WebAssembly.Memory({ initial: 1 }) } } };
  const instantiateStreaming = async () => made;
  vi.stubGlobal("WebAssembly", Object.assign(Object.create(WebAssembly), { instantiateStreaming }));
  vi.stubGlobal("fetch", async (url: string) =>
    url === file ? reply() : new Response(url === "kernel" ? EMPTY_MODULE : RIVALS),
  );
  vi.spyOn(console, "warn").mockImplementation(() => undefined);
  return startPython(RUNTIME);
}

const FAILURES = {
  "is missing": async () => new Response("", { status: 404 }),
  "is cut off": () => Promise.reject(new TypeError("Failed to fetch")),
  "is cut short": async () => new Response(RIVALS.subarray(0, 3000)),
  "comes as a page": async () => new Response("<!doctype html>"),
};

test("with all of its files, Python starts with the search", async () => {
  expect(await startWith("", FAILURES["is missing"])).toEqual({ canSearch: true });
});

for (const [how, reply] of Object.entries(FAILURES)) {
  test.each(["kernel", "rivals"])(`Python starts with no search if %s ${how}`, async (file) => {
    expect(await startWith(file, reply)).toEqual({ canSearch: false });
  });
}
