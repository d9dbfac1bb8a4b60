/** Load, ask Python, and commit if no other tab has written since; otherwise try again. */
import type { DeviceReply, DeviceRequest } from "./messages";
import type { Bridge } from "./python";
import type { Changes, Storage } from "./storage";

export class Device {
  /** The revision of the rows that Python has, or null until some have been read. */
  #revision: string | null = null;
  /** What storage would not take. It is offered again with every later request. */
  #unstored: Changes = {};

  constructor(
    readonly python: Bridge,
    readonly storage: Storage,
  ) {}

  async answer({ method, target, data, utcOffset, server }: DeviceRequest): Promise<DeviceReply> {
    for (;;) {
      const readable = await this.#catchUp();
      const reply = JSON.parse(this.python.answer(method, target, data, utcOffset, server));
      const changes: Changes = { ...this.#unstored, ...reply.changes };
      const outcome = readable ? await this.#commit(changes) : "failed";
      if (outcome === "overtaken") continue;
      this.#unstored = outcome === "failed" ? changes : {};
      const stored = !Object.keys(this.#unstored).length;
      return { status: reply.status, text: reply.text, fileName: reply.file_name, stored };
    }
  }

  /** Gives Python what other tabs have written. False if storage cannot be read. */
  async #catchUp(): Promise<boolean> {
    const news = await this.storage.read(this.#revision).catch(() => undefined);
    if (news) {
      const rows = Object.entries({ ...news.rows, ...this.#unstored });
      this.python.load(JSON.stringify(Object.fromEntries(rows.filter(([, row]) => row !== null))));
      this.#revision = news.revision;
    }
    return news !== undefined;
  }

  async #commit(changes: Changes): Promise<"done" | "overtaken" | "failed"> {
    if (!Object.keys(changes).length) return "done";
    try {
      this.#revision = await this.storage.commit(this.#revision, changes);
      return this.#revision === null ? "overtaken" : "done";
    } catch {
      return "failed";
    }
  }
}
