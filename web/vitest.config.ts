import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [svelte()],
  test: {
    include: ["tests/**/*.test.ts"],
    globalSetup: "tests/support/host.ts",
    setupFiles: "tests/support/globals.ts",
    maxWorkers: 1,
    // A hint waits for the server to compile its search, if nothing has yet.
    testTimeout: 300_000,
  },
});
