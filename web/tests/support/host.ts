/** Runs `tests/page/host.py` while the tests last, so that every state is one that Python made. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  export interface ProvidedContext {
    /** The server's address, and the folder of the positions' files. */
    host: { url: string; folder: string };
  }
}

const ROOT = resolve(import.meta.dirname, "../../..");
const VENV_PYTHON = process.platform === "win32" ? ".venv/Scripts/python" : ".venv/bin/python";

export default async function startHost(project: TestProject) {
  const python = process.env.CORAZONES_PYTHON ?? resolve(ROOT, VENV_PYTHON);
  const host = spawn(python, ["-m", "tests.page.host"], {
    cwd: ROOT,
    stdio: ["pipe", "pipe", "inherit"],
  });
  const exit = once(host, "exit");
  const [line] = await Promise.race([once(createInterface(host.stdout), "line"), exit]);
  if (typeof line !== "string") throw new Error(`The host ended with status ${line}.`);
  project.provide("host", JSON.parse(line));
  return async () => {
    host.stdin.end();
    await exit;
  };
}
