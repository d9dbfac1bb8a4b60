/** The guided hand: the first of an ordinary casual game against beginners. */
import { table } from "../../../game/table";
import { STANDARD_RULES } from "../../../api/rules";
import { defaults } from "../../../settings/choices";
import { settings } from "../../../settings/settings.svelte";
import { writeStored, readStored } from "../../../ui/storage";

const KEY = "guide";

class Guide {
  /** The game being guided, kept so that a reload goes on with it. */
  #game = $state(readStored(KEY));
  /** The game whose first hand has just been guided, and can still be explained. */
  explained = $state<string>();
  /** The explanations that ask for no move, once they have been read. */
  read = $state<string[]>([]);

  /**
   * The request for a lesson. A move waits for it, or the host would refuse the lesson as stale.
   */
  asking: Promise<boolean> | undefined;

  #starting = false;

  get active(): boolean {
    return table.state !== null && table.state.id === this.#game;
  }

  /** The guide is offered to a newcomer until their first move, unless they came by a link. */
  get offered(): boolean {
    const { state } = table;
    const fresh = state?.standing === "casual" && state.version === 0 && !state.shared;
    return fresh && !settings.seen.includes(KEY);
  }

  decline(): void {
    if (!settings.seen.includes(KEY)) settings.seen.push(KEY);
  }

  /** Deals the guided game. The level and the rules remembered for other games stay. */
  async start(): Promise<void> {
    if (this.#starting) return;
    this.#starting = true;
    try {
      await table.newGame({ level: "beginner", rules: STANDARD_RULES });
    } finally {
      this.#starting = false;
    }
    this.decline();
    this.read = [];
    this.#follow(table.state?.id ?? null);
  }

  /** A newcomer who takes the offer, and has chosen no level, stays with beginners afterwards. */
  async accept(): Promise<void> {
    await this.start();
    if (settings.level === defaults().level) settings.level = "beginner";
  }

  stop(): void {
    this.#follow(null);
    table.highlight([]);
    if (table.stage.holding) table.stage.proceed();
  }

  #follow(game: string | null): void {
    this.#game = game;
    writeStored(KEY, game);
  }
}

export const guide = new Guide();
