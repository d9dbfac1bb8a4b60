import { readFile } from "node:fs/promises";
import type { Plugin } from "vite";

const LICENCE = new URL("../node_modules/@fontsource-variable/nunito/LICENSE", import.meta.url);

/** The font's licence must travel with it, and Vite gathers only those of scripts. */
export const fontLicence = (): Plugin => ({
  name: "font-licence",
  async generateBundle() {
    this.emitFile({ type: "asset", fileName: "font-licence.txt", source: await readFile(LICENCE) });
  },
});
