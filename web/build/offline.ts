/** Adds offline play to the build: the Python runtime, the manifest and the service worker. */
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { transformWithOxc, type Plugin } from "vite";
import { digest, PYODIDE, pythonFiles } from "./python.ts";

const MODULE = "virtual:runtime";
const SERVICE_WORKER = "service-worker.js";
const SERVICE_SOURCE = new URL("../src/features/offline/service/worker.ts", import.meta.url);

/** `python -m scripts.build_kernel` writes it. */
const KERNEL = fileURLToPath(new URL("kernel.wasm", import.meta.url));

const link = (rel: string, href: string) => ({ tag: "link", attrs: { rel, href } });

/** Each file by the name under which it is served. Not every host knows the ending `.mjs`. */
async function runtimeFiles(): Promise<Record<string, [name: string, path: string]>> {
  const python = await pythonFiles();
  return {
    loader: ["python-loader.js", join(PYODIDE, "pyodide.mjs")],
    glue: ["python-glue.js", join(PYODIDE, "pyodide.asm.mjs")],
    machine: ["python-machine.wasm", join(PYODIDE, "pyodide.asm.wasm")],
    library: ["python-library.zip", python.library],
    package: ["python-corazones.zip", python.package],
    weights: ["python-weights.zip", python.weights],
    rivals: ["python-rivals.zip", python.rivals],
    anyTable: ["python-any-table.zip", python.anyTable],
    kernel: ["python-kernel.wasm", KERNEL],
  };
}

/** Lists every built file with its size, and names the build after their contents. */
async function writeServiceWorker(folder: string, entry: string): Promise<void> {
  const found = await readdir(folder, { recursive: true });
  const names = found.map((path) => path.replaceAll(sep, "/")).sort();
  const sizes: Record<string, number> = {};
  const digests: string[] = [];
  for (const name of names.filter((name) => name.includes(".") && name !== SERVICE_WORKER)) {
    const content = await readFile(join(folder, name));
    sizes[name] = content.length;
    digests.push(digest(name, content));
  }
  const { code } = await transformWithOxc(await readFile(SERVICE_SOURCE, "utf8"), "worker.ts");
  const build = JSON.stringify({ id: digest(code, ...digests), entry, sizes });
  const script = `const BUILD = ${build};\n${code.replace("export {};", "")}`;
  await writeFile(join(folder, SERVICE_WORKER), script);
}

/** Provides `virtual:runtime`, the addresses of the runtime's files. */
export function offline(): Plugin {
  return {
    name: "offline",
    config: () => ({ worker: { format: "es" } }),
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const entries = [];
      for (const [key, [name, path]] of Object.entries(await runtimeFiles())) {
        const file = this.emitFile({ type: "asset", name, source: await readFile(path) });
        entries.push(`${key}: import.meta.ROLLUP_FILE_URL_${file}`);
      }
      const { info } = JSON.parse(await readFile(join(PYODIDE, "pyodide-lock.json"), "utf8"));
      return `export default { ${entries.join(", ")}, info: ${JSON.stringify(info)} };`;
    },
    transformIndexHtml: () =>
      [
        link("manifest", "./manifest.webmanifest"),
        link("apple-touch-icon", "./icons/apple-touch.png"),
      ].map((tag) => ({ ...tag, injectTo: "head" })),
    async writeBundle({ dir }, bundle) {
      const entry = Object.values(bundle).find((file) => file.type === "chunk" && file.isEntry);
      if (!dir || !entry) return this.error("The page has no entry script.");
      await writeServiceWorker(dir, entry.fileName);
    },
  };
}
