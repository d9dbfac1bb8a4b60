/** Shows the host's events one after another, at the player's pace. */
import type { GameEvent, GameOver, HandOver } from "../api/types";
import { after, cleared, EMPTY, type Scene } from "../board/model/scene";
import { PLAYER } from "../board/model/seats";
import { settings } from "../settings/settings.svelte";
import { clock } from "./clock";
import type { TableEvent } from "./events";
import { features } from "./features";

const MOON_TIME = 2600;
/** The rest of a hand that is finished in one tap runs at this pace. */
const HURRIED = { travel: 70, think: 0, hold: 160, deal: 0 };

export type Listener = (event: TableEvent) => void;

export class Stage {
  scene = $state.raw<Scene>(EMPTY);
  /** The event being shown, which tells the table how cards come and go. */
  showing = $state.raw<GameEvent | null>(null);
  /** A finished trick is waiting to be gathered; a tap ends the wait. */
  holding = $state(false);
  /** The seat whose moon is being shown. */
  moon = $state<number | null>(null);
  summary = $state.raw<HandOver | null>(null);
  result = $state.raw<GameOver | null>(null);
  /** Counts the deals and the games opened. The cards are drawn afresh when it changes. */
  round = $state(0);
  hurried = $state(false);
  /** For a learner: tricks wait for a tap, the summary opens, and no card plays itself. */
  guided = $state(false);

  #listeners: Listener[] = [];
  #proceed: (() => void) | undefined;
  #thought = 0;
  #run = new AbortController();

  get pace() {
    return this.hurried ? HURRIED : clock.pace;
  }

  get holdsUntilTap(): boolean {
    return (settings.holdTrick || this.guided) && !this.hurried;
  }

  /** Aborted when the table is reset: nothing of the old game may touch the new one. */
  get signal(): AbortSignal {
    return this.#run.signal;
  }

  reset(scene: Scene): void {
    this.#run.abort();
    this.#run = new AbortController();
    this.proceed();
    this.scene = scene;
    this.showing = this.summary = this.result = this.moon = null;
    this.holding = this.hurried = this.guided = false;
    this.round += 1;
  }

  listen(listener: Listener): () => void {
    this.#listeners.push(listener);
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  tell(event: TableEvent): void {
    for (const listener of [...features.map((feature) => feature.listen), ...this.#listeners]) {
      try {
        listener?.(event);
      } catch (error) {
        reportError(error);
      }
    }
  }

  /** Ends the wait on a finished trick, a moon or a summary. A second call does nothing. */
  proceed(): void {
    this.#proceed?.();
    this.#proceed = undefined;
  }

  /** Waits `ms`, and throws if the table has been reset meanwhile. */
  async wait(ms: number): Promise<void> {
    const { signal } = this;
    if (ms > 0) await clock.wait(ms);
    signal.throwIfAborted();
  }

  async #waitForPlayer(longest?: number): Promise<void> {
    const { signal } = this;
    await new Promise<void>((resolve) => {
      this.#proceed = resolve;
      if (longest !== undefined) void clock.wait(longest).then(resolve);
    });
    signal.throwIfAborted();
  }

  #show(event: GameEvent): void {
    this.showing = event;
    this.scene = after(this.scene, event);
    this.tell(event);
  }

  /** The `waited` milliseconds that the host took count as the first rival's thinking. */
  async perform(events: GameEvent[], waited = 0): Promise<void> {
    this.#thought = waited;
    for (const event of events) await this.#perform(event);
    this.showing = null;
    this.hurried = false;
  }

  async #perform(event: GameEvent): Promise<void> {
    const { travel, think, hold } = this.pace;
    switch (event.type) {
      case "deal":
        this.round += 1;
        this.#show(event);
        return this.wait(clock.pace.deal);
      case "pass":
        this.#show(event);
        return this.wait(travel * 2 + hold / 2);
      case "play": {
        const laidAlready = this.scene.trick.some((play) => play.card === event.card);
        if (event.seat !== PLAYER) {
          this.scene = { ...this.scene, turn: event.seat };
          await this.wait(think - this.#thought);
          this.#thought = 0;
        }
        this.#show(event);
        return this.wait(laidAlready ? 0 : travel);
      }
      case "trick":
        this.holding = true;
        this.#thought = 0;
        await this.#waitForPlayer(this.holdsUntilTap ? undefined : hold);
        this.holding = false;
        this.#show(event);
        return this.wait(travel * 1.6);
      case "hand_over":
        return this.#endHand(event);
      case "game_over":
        this.result = event;
        return this.#show(event);
    }
  }

  async #endHand(event: HandOver): Promise<void> {
    this.hurried = false;
    this.#show(event);
    if (event.moon !== null) {
      this.moon = event.moon;
      await this.#waitForPlayer(MOON_TIME);
      this.moon = null;
    }
    this.scene = { ...cleared(this.scene), last_trick: this.scene.last_trick };
    if (!settings.summary && !this.guided) return this.wait(this.pace.hold);
    this.summary = event;
    await this.#waitForPlayer();
    this.summary = null;
  }
}
