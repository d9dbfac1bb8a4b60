/** Whether other devices can reach the game, and the owner's switch that lets them. */
import { untrack } from "svelte";
import { answer, api } from "../../api/client";
import { isStaticSite } from "../../api/site";
import type { Schemas } from "../../api/types";

type Access = Schemas["Phones"];

const POLL_INTERVAL = 5000;

class Phones {
  access = $state.raw<Access | null>(null);
  /** Why `access` could not be read the last time. */
  failure = $state.raw<unknown>(null);
  /** Goes up when the game's address changes, so that a link made from it can be made again. */
  changes = $state(0);
  #asked = 0;
  #turning = false;

  /** The game's address for other devices. Served to this computer alone, it has none. */
  get address(): string | undefined {
    const here = ["localhost", "127.0.0.1", "0.0.0.0", "[::1]"].includes(location.hostname);
    return here ? this.access?.link?.url : new URL(".", location.href).href;
  }

  /** For an effect. Another tab may use the switch, and the computer may change networks. */
  watch(): () => void {
    if (!isStaticSite) untrack(() => void this.refresh());
    const asking = setInterval(() => {
      const mayChange = this.access?.switch !== "none" && this.access?.caller !== "other_device";
      if (this.access && mayChange && !document.hidden) void this.refresh();
    }, POLL_INTERVAL);
    return () => clearInterval(asking);
  }

  async refresh(): Promise<void> {
    if (this.#turning) return;
    const asked = ++this.#asked;
    try {
      const access = await answer(api.GET("/api/phones"));
      if (asked === this.#asked) this.#take(access);
    } catch (error) {
      if (asked === this.#asked) this.failure = error;
    }
  }

  /** Throws a refusal. */
  async turn(on: boolean): Promise<void> {
    if (this.#turning) return;
    this.#turning = true;
    this.#asked += 1;
    try {
      this.#take(await answer(api.PUT("/api/phones", { body: { on } })));
    } finally {
      this.#turning = false;
    }
  }

  #take(access: Access): void {
    if (this.access && this.access.link?.url !== access.link?.url) this.changes += 1;
    [this.access, this.failure] = [access, null];
  }
}

export const phones = new Phones();
