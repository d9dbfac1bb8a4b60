import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { courts } from "./build/courts.ts";
import { offline } from "./build/offline.ts";
import { drawings } from "./build/drawings.ts";
import { fontLicence } from "./build/fontLicence.ts";
import { portraits } from "./build/portraits.ts";

export default defineConfig({
  base: "./",
  plugins: [
    svelte(),
    drawings("courts", courts),
    drawings("portraits", portraits),
    fontLicence(),
    offline(),
  ],
  build: {
    outDir: "../src/corazones/page",
    emptyOutDir: true,
    // The first to pass the test in page.css. Older ones get a plain message.
    target: ["chrome111", "firefox121", "safari16.2"],
    license: { fileName: "licences.txt" },
    // The content security policy allows nothing inline.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
