/** The table on this device, as the page reaches it: a worker that answers the server's routes. */
import { wrap } from "comlink";
import runtime from "virtual:runtime";
import { FOLDER } from "../../api/site";
import { status } from "./status.svelte";
import type { DeviceWorker } from "./worker/messages";

/** Python could not be started. */
export class NoRuntime extends Error {}

/** Of the worker, and so of its database. */
export const NAME = `corazones ${FOLDER.pathname}`;

let started: Promise<DeviceWorker> | undefined;

async function connect(): Promise<DeviceWorker> {
  let worker: Worker | undefined;
  status.starting = true;
  try {
    worker = new Worker(new URL("./worker/main.ts", import.meta.url), {
      type: "module",
      name: NAME,
    });
    const device = wrap<DeviceWorker>(worker);
    // A worker whose script does not load never answers.
    const failed = new Promise((_, reject) => worker?.addEventListener("error", reject));
    await Promise.race([device.start(runtime), failed]);
    return device;
  } catch (cause) {
    worker?.terminate();
    throw new NoRuntime("Python did not start.", { cause });
  } finally {
    status.starting = false;
  }
}

/** Starts Python, once. After a failure it rejects at once, unless told to try `again`. */
export async function startDevice({ again = false } = {}): Promise<DeviceWorker> {
  if (again) await started?.catch(() => (started = undefined));
  try {
    return await (started ??= connect());
  } catch (error) {
    status.stage = "failed";
    status.failure = "runtime";
    throw error;
  }
}

export const json = (body: unknown, code = 200) =>
  new Response(JSON.stringify(body), {
    status: code,
    headers: { "Content-Type": "application/json" },
  });

/** The device's reply. Whatever it reports as done is on disk, or `status.stored` is false. */
export async function askDevice(
  method: string,
  target: string,
  body?: ArrayBuffer | object,
  server?: string,
): Promise<Response> {
  const device = await startDevice();
  const data =
    body instanceof ArrayBuffer
      ? new Uint8Array(body)
      : new TextEncoder().encode(JSON.stringify(body));
  const question = { method, target, data, server, utcOffset: -new Date().getTimezoneOffset() };
  const answer = await device.answer(question).catch((error) => console.error(error));
  if (!answer) return json({ reason: "unknown" }, 500);
  status.stored = answer.stored;
  const headers = new Headers({ "Content-Type": "application/json" });
  if (answer.fileName) {
    headers.set("Content-Disposition", `attachment; filename="${answer.fileName}"`);
  }
  return new Response(answer.text, { status: answer.status, headers });
}
