/** The Python that the worker runs, compiled by the same Pyodide, and kept between builds. */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide, version } from "pyodide";

const at = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export const PYODIDE = at("../node_modules/pyodide");
const SOURCE = at("../../src");
const CACHE = at("../node_modules/.cache/python");
const ON_DEVICE =
  /^corazones\/(__init__|(rules|knowledge|formats|players|coach|progress|match|app|device)\/(?!arena))/;
const BEYOND_STANDARD = /^(import|from) (numpy|numba|openskill)/m;
const ABSOLUTE_IMPORT = /^(?:import|from) ([a-z_][\w.]*)/gm;
/** Python imports these by itself, to read a zip file. */
const ALSO_USED = ["encodings.cp437", "importlib.readers"];

export function digest(...parts: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 12);
}

/** From the Python that builds the package, or else the one on the path. */
export function libraries(): Record<"sources" | "licences", Record<string, string>> {
  const python = process.env.CORAZONES_PYTHON ?? "python";
  return JSON.parse(execFileSync(python, [at("libraries.py")], { maxBuffer: 2 ** 24 }).toString());
}

async function deviceSources(): Promise<Record<string, string>> {
  const found = await readdir(join(SOURCE, "corazones"), { recursive: true });
  const sources: Record<string, string> = {};
  for (const name of found.map((path) => `corazones/${path.replaceAll(sep, "/")}`).sort()) {
    if (!/\.(py|jsonl?)$/.test(name) || !ON_DEVICE.test(name)) continue;
    const text = await readFile(join(SOURCE, name), "utf8");
    if (!BEYOND_STANDARD.test(text)) sources[name] = text;
  }
  return sources;
}

/** Calls a function of `bytecode.py`, unless its result for this input is in the cache. */
async function compiled(name: string, input: string, stdLibURL?: string): Promise<string> {
  const script = await readFile(at("bytecode.py"), "utf8");
  const folder = join(CACHE, name);
  const file = join(folder, `${digest(version, script, input)}.zip`);
  if (existsSync(file)) return file;
  const python = await loadPyodide({ indexURL: PYODIDE, stdLibURL });
  python.runPython(script);
  const archive: Uint8Array = python.globals.get(name)(input).toJs();
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  await writeFile(`${file}.part`, archive);
  await rename(`${file}.part`, file);
  return file;
}

/** The files that hold the standard library, our package, and the networks' weights. */
export async function pythonFiles() {
  const sources = { ...libraries().sources, ...(await deviceSources()) };
  const imports = [...Object.values(sources).join("\n").matchAll(ABSOLUTE_IMPORT)];
  const wanted = [...new Set([...imports.map((match) => match[1]), ...ALSO_USED])].sort();
  const library = await compiled("standard_library", JSON.stringify(wanted));
  return {
    library,
    package: await compiled("package", JSON.stringify(sources), library),
    weights: join(SOURCE, "corazones/players/network/weights.zip"),
    rivals: join(SOURCE, "corazones/players/network/rivals.zip"),
    anyTable: join(SOURCE, "corazones/players/network/any_table.zip"),
  };
}
