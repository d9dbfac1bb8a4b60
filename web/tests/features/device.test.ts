import { expose } from "comlink";
import { beforeEach, expect, test, vi } from "vitest";
import type { DeviceWorker } from "../../src/features/offline/worker/messages";

vi.mock("virtual:runtime", () => ({ default: {} }));

const ANSWER = { status: 200, text: "{}", fileName: null, stored: true };

/** The page's side of a new worker, whose methods are the test's to set. */
async function connectToWorker() {
  const { port1, port2 } = new MessageChannel();
  const worker = {
    start: vi.fn<DeviceWorker["start"]>().mockResolvedValue(),
    answer: vi.fn<DeviceWorker["answer"]>().mockResolvedValue(ANSWER),
  };
  expose(worker, port2);
  const terminate = vi.fn();
  vi.stubGlobal("Worker", function () {
    return Object.assign(port1, { terminate });
  });
  const failures = {
    throws: () => Promise.reject(new Error("Python raised an exception.")),
    "fails with no reply": () => new Promise<never>(() => port1.dispatchEvent(new Event("error"))),
  };
  return { worker, terminate, failures, ...(await import("../../src/features/offline/device")) };
}

const WAYS = ["throws", "fails with no reply"] as const;

beforeEach(() => void vi.resetModules());

test.each(WAYS)("a worker that %s as it starts is ended, and can be tried again", async (way) => {
  const { worker, terminate, failures, startDevice, askDevice, NoRuntime } =
    await connectToWorker();
  worker.start.mockImplementationOnce(failures[way]);
  await expect(askDevice("GET", "/api/me")).rejects.toBeInstanceOf(NoRuntime);
  expect(terminate).toHaveBeenCalledOnce();
  await startDevice({ again: true });
  expect((await askDevice("GET", "/api/me")).status).toBe(200);
});

test.each(WAYS)("a worker that %s refuses that request, and answers the next", async (way) => {
  const { worker, failures, askDevice } = await connectToWorker();
  console.error = vi.fn();
  worker.answer.mockImplementationOnce(failures[way]);
  expect((await askDevice("GET", "/api/me")).status).toBe(500);
  expect(console.error).toHaveBeenCalledExactlyOnceWith(expect.any(Error));
  expect((await askDevice("GET", "/api/me")).status).toBe(200);
});
