/** The table's worker. It takes one message at a time. */
import { Host } from "./host";
import type { Answer, FromWorker, ToWorker } from "./messages";
import { startPython } from "./python";
import { Storage } from "./storage";

let host: Host | undefined;
let queue = Promise.resolve();

async function act(message: ToWorker): Promise<Answer | undefined> {
  if ("question" in message) return host?.answer(message.question);
  // The worker is named after the page's folder, so two sites on one host share no games.
  host = new Host(await startPython(message.runtime), new Storage(self.name));
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  const reply = (fields: Omit<FromWorker, "number">) =>
    postMessage({ number: data.number, ...fields });
  queue = queue
    .then(() => act(data))
    .then(
      (answer) => reply({ answer }),
      (error) => reply({ failure: String(error) }),
    );
});
