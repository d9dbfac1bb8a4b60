import type { GameEvent, State } from "../../api/types";
import { PLAYER } from "../../board/model/seats";
import type { Due, EventQueue } from "./stage.svelte";

/** The master at whose turn the host has left off. The game goes on when it is asked for a step. */
export const masterDue = ({ shared, turn }: State) => (shared || turn === PLAYER ? null : turn);

/**
 * The events up to the player's next turn. It asks the host for one step after another without
 * waiting for the stage, so that the masters think while earlier cards are being shown.
 */
export class Replies implements EventQueue {
  readonly events: GameEvent[];
  due: Due | undefined;

  constructor(
    state: State,
    events: GameEvent[],
    private readonly step: (state: State) => Promise<State>,
  ) {
    this.events = [...events];
    this.#goOnFrom(state);
  }

  #goOnFrom(state: State): void {
    const seat = masterDue(state);
    this.due = seat === null ? undefined : { seat, answer: this.#ask(state) };
    // A failure is thrown to the stage, once that has shown all that came before it.
    this.due?.answer.catch(() => undefined);
  }

  async #ask(before: State): Promise<void> {
    const state = await this.step(before);
    this.events.push(...state.events);
    this.#goOnFrom(state);
  }
}
