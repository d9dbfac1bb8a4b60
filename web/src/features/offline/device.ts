/** The table on this device, as the page reaches it: a worker that answers the server's routes. */
import { wrap } from "comlink";
import runtime from "virtual:runtime";
import { BASE_URL } from "../../api/site";
import { status } from "./status.svelte";
import type { DeviceWorker } from "./worker/messages";

/** Python could not be started. */
export class NoRuntime extends Error {}

/** The name of the worker, which is also the name of its database. */
export const NAME = `corazones ${BASE_URL.pathname}`;

type Ask = DeviceWorker["answer"];

let started: Promise<Ask> | undefined;

/** Comlink hears only of replies, and a worker that fails or does not load may never send one. */
function unlessFailed<T>(worker: Worker, reply: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Error("The worker failed."));
    worker.addEventListener("error", fail);
    reply.then(resolve, reject).finally(() => worker.removeEventListener("error", fail));
  });
}

async function startWorker(): Promise<Ask> {
  const worker = new Worker(new URL("./worker/main.ts", import.meta.url), {
    type: "module",
    name: NAME,
  });
  const device = wrap<DeviceWorker>(worker);
  try {
    await unlessFailed(worker, device.start(runtime));
  } catch (error) {
    worker.terminate();
    throw error;
  }
  return (request) => unlessFailed(worker, device.answer(request));
}

async function connect(): Promise<Ask> {
  status.starting = true;
  try {
    return await startWorker();
  } catch (cause) {
    throw new NoRuntime("Python did not start.", { cause });
  } finally {
    status.starting = false;
  }
}

/** Starts Python, once. After a failure it rejects at once, unless told to try `again`. */
export async function startDevice({ again = false } = {}): Promise<Ask> {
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
  const ask = await startDevice();
  const data =
    body instanceof ArrayBuffer
      ? new Uint8Array(body)
      : new TextEncoder().encode(JSON.stringify(body));
  const request = { method, target, data, server, utcOffset: -new Date().getTimezoneOffset() };
  const answer = await ask(request).catch((error) => console.error(error));
  if (!answer) return json({ reason: "unknown" }, 500);
  status.stored = answer.stored;
  const headers = new Headers({ "Content-Type": "application/json" });
  if (answer.fileName) {
    headers.set("Content-Disposition", `attachment; filename="${answer.fileName}"`);
  }
  return new Response(answer.text, { status: answer.status, headers });
}
