import type { GameEvent } from "../../api/types";
import type { Stage } from "./stage.svelte";

/**
 * With more events than these waiting, they are shown in a hurry, or not at all. Between two turns
 * of a player who keeps up there are at most two tricks, a hand's end and a deal.
 */
const MAX_EVENTS = { unhurriedPerSeat: 3, shown: 200 };

/**
 * The events of a shared game that have arrived and have yet to be shown. The player's own moves
 * come this way too, so that all are shown once and in order.
 */
export class Backlog {
  /** The version of the game after the player's latest move. */
  ownVersion = 0;
  /** All has been shown, and the table is busy only because that move has yet to come back. */
  awaitsOwnMove = false;

  #events: GameEvent[] = [];

  get empty(): boolean {
    return !this.#events.length;
  }

  get tooLong(): boolean {
    return this.#events.length > MAX_EVENTS.shown;
  }

  add(events: GameEvent[]): void {
    this.#events.push(...events);
  }

  /** Shows the events that are waiting now. More may arrive meanwhile. */
  async showOn(stage: Stage): Promise<void> {
    const events = this.#events.splice(0);
    stage.hurried = events.length > MAX_EVENTS.unhurriedPerSeat * stage.position.totals.length;
    // A person has done their thinking by the time that their card arrives.
    const [first] = events;
    const thought = first?.type === "play" && stage.isRival(first.seat);
    await stage.perform({ events }, thought ? stage.pace.think : 0);
  }
}
