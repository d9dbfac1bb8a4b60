/** Vite gathers the licences of the page's scripts, but not a worker's. This adds the rest. */
import { appendFile, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { version } from "pyodide";
import type { Plugin } from "vite";
import { libraries } from "./python.ts";

export const LICENCES = "licences.txt";

const FONT = "../node_modules/@fontsource-variable/nunito/LICENSE";
/** A heading, and the file with its text. Fluent's and Pyodide's packages come with none. */
const OTHERS: [heading: string, file: string][] = [
  ["@fluent/bundle, by Mozilla (Apache-2.0)", "licences/Apache-2.0.txt"],
  ["@letele/playing-cards (CC0-1.0)", "../node_modules/@letele/playing-cards/LICENSE"],
  ["@dicebear/open-peeps (CC0-1.0; MIT)", "../node_modules/@dicebear/open-peeps/LICENSE"],
  ["@fontsource-variable/nunito (OFL-1.1)", FONT],
  ["idb (ISC)", "../node_modules/idb/LICENSE"],
  [
    `pyodide - ${version} (MPL-2.0)\n\nIts source is at https://github.com/pyodide/pyodide`,
    "licences/MPL-2.0.txt",
  ],
  [
    "CPython, in Pyodide (PSF-2.0)\n\nParts of its library are left out, and parts are compiled.",
    "licences/Python.txt",
  ],
];

const read = (file: string) => readFile(new URL(file, import.meta.url), "utf8");

/** It must come before `offline`, whose service worker lists each file's size. */
export const licences = (): Plugin => ({
  name: "licences",
  writeBundle: {
    sequential: true,
    async handler({ dir }) {
      if (!dir) return this.error("The page has no folder.");
      for (const [heading, file] of OTHERS) {
        await appendFile(join(dir, LICENCES), `\n## ${heading}\n\n${await read(file)}`);
      }
      for (const [name, text] of Object.entries(libraries().licences)) {
        await appendFile(join(dir, LICENCES), `\n## ${name}, for Python\n\n${text}`);
      }
      await writeFile(join(dir, "font-licence.txt"), await read(FONT));
    },
  },
});
