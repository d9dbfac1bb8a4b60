/** The table on this device, as the page reaches it: a worker that answers the server's routes. */
import runtime from "virtual:runtime";
import { FOLDER } from "../../api/site";
import { status } from "./status.svelte";
import type { Answer, FromWorker, Question, ToWorker } from "./worker/messages";

type Waiting = { resolve: (answer?: Answer) => void; reject: (error: Error) => void };

/** Python could not be started. */
export class NoRuntime extends Error {}

/** Of the worker, and so of its database. */
export const NAME = `corazones ${FOLDER.pathname}`;

class Link {
  readonly #worker = new Worker(new URL("./worker/main.ts", import.meta.url), {
    type: "module",
    name: NAME,
  });
  readonly #waiting = new Map<number, Waiting>();
  #count = 0;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      const waiting = this.#waiting.get(data.number);
      this.#waiting.delete(data.number);
      if (data.failure) waiting?.reject(new Error(data.failure));
      else waiting?.resolve(data.answer);
    };
    this.#worker.onerror = () => {
      for (const { reject } of this.#waiting.values()) reject(new Error("The worker failed."));
    };
  }

  send(message: { runtime: typeof runtime } | { question: Question }): Promise<Answer | undefined> {
    const number = ++this.#count;
    this.#worker.postMessage({ number, ...message } satisfies ToWorker);
    return new Promise((resolve, reject) => this.#waiting.set(number, { resolve, reject }));
  }

  end(): void {
    this.#worker.terminate();
  }
}

let started: Promise<Link> | undefined;

async function connect(): Promise<Link> {
  let link: Link | undefined;
  status.starting = true;
  try {
    link = new Link();
    await link.send({ runtime });
    return link;
  } catch (cause) {
    link?.end();
    throw new NoRuntime("Python did not start.", { cause });
  } finally {
    status.starting = false;
  }
}

/** Starts Python, once. After a failure it rejects at once, unless told to try `again`. */
export async function startDevice({ again = false } = {}): Promise<Link> {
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
  const link = await startDevice();
  const data =
    body instanceof ArrayBuffer
      ? new Uint8Array(body)
      : new TextEncoder().encode(JSON.stringify(body));
  const question = { method, target, data, server, utcOffset: -new Date().getTimezoneOffset() };
  const answer = await link.send({ question }).catch((error) => console.error(error));
  if (!answer) return json({ reason: "unknown" }, 500);
  status.stored = answer.stored;
  const headers = new Headers({ "Content-Type": "application/json" });
  if (answer.fileName) {
    headers.set("Content-Disposition", `attachment; filename="${answer.fileName}"`);
  }
  return new Response(answer.text, { status: answer.status, headers });
}
