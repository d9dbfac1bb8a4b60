import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { courts } from "./build/courts.ts";
import { offline } from "./build/offline.ts";
import { drawings } from "./build/drawings.ts";
import { LICENCES, licences } from "./build/licences.ts";
import { portraits } from "./build/portraits.ts";

export default defineConfig({
  base: "./",
  plugins: [
    svelte(),
    drawings("courts", courts),
    drawings("portraits", portraits),
    licences(),
    offline(),
  ],
  build: {
    outDir: "../src/corazones/page",
    emptyOutDir: true,
    // The first to pass the test in page.css. Older ones get a plain message.
    target: ["chrome112", "firefox121", "safari16.4", "ios16.4"],
    license: { fileName: LICENCES },
    // The content security policy allows nothing inline.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
