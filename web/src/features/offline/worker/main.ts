/** The table's worker. It answers one request at a time, in the order in which they came. */
import { expose } from "comlink";
import { Device } from "./device";
import type { DeviceWorker } from "./messages";
import { startPython } from "./python";
import { Storage } from "./storage";

let device: Device;
let queue: Promise<unknown> = Promise.resolve();

expose({
  async start(runtime) {
    // The worker is named after the page's folder, so two sites on one host share no games.
    device = new Device(await startPython(runtime), new Storage(self.name));
  },
  answer(request) {
    const answer = queue.then(() => device.answer(request));
    queue = answer.catch(() => undefined);
    return answer;
  },
} satisfies DeviceWorker);
