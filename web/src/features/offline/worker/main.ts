/** The table's worker. It answers one question at a time, in the order in which they came. */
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
  answer(question) {
    const answer = queue.then(() => device.answer(question));
    queue = answer.catch(() => undefined);
    return answer;
  },
} satisfies DeviceWorker);
