import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { courts } from "./build/courts.ts";

export default defineConfig({
  base: "./",
  plugins: [svelte(), courts()],
  build: {
    outDir: "../src/corazones/page",
    emptyOutDir: true,
    // The content security policy allows nothing inline.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
