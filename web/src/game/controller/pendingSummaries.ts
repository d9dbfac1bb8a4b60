/** A summary or a result is pending until the player dismisses it, even if the page closes. */
import type { GameEvent, Position, State } from "../../api/types";
import { betweenHands } from "../../board/model/position";
import type { JsonStorage } from "../../ui/storage";

const KEY = "endings";
const MAX_GAMES = 20;

/** A game that may have a summary pending, and how many of its hands the player has seen end. */
type Entry = [id: string, handsSeen: number];

export class PendingSummaries {
  constructor(private readonly storage: JsonStorage) {}

  /** All that follows the game's first `handsSeen` hands is pending. */
  mark(id: string, handsSeen: number): void {
    this.storage.writeStored(KEY, [...this.#others(id), [id, handsSeen]].slice(-MAX_GAMES));
  }

  has(id: string): boolean {
    return this.#handsSeen(id) !== undefined;
  }

  clear(id: string): void {
    if (this.has(id)) this.storage.writeStored(KEY, this.#others(id));
  }

  /** The state's events from its pending summary on, if it has one, and the table before them. */
  toShow(state: State): { position: Position; scores: number[][]; events: GameEvent[] } | null {
    // Someone for whom the computer has been playing needs their cards, as their clock is running.
    if (state.shared?.played_for_you) return null;
    const seen = this.#handsSeen(state.id) ?? Infinity;
    const from = state.events.findIndex(
      (event) => event.type === "hand_over" && event.hand_number >= state.first_hand + seen,
    );
    const ending = state.events[from];
    if (ending?.type !== "hand_over") return null;
    const { hand_number } = ending;
    const scores = state.scores.slice(0, hand_number - state.first_hand);
    const position = betweenHands({ ...state, hand_number });
    return { position, scores, events: state.events.slice(from) };
  }

  #entries(): Entry[] {
    const stored = this.storage.readStored(KEY);
    if (!Array.isArray(stored)) return [];
    return stored.filter(Array.isArray).map(([id, seen]) => [id, seen]);
  }

  #others(id: string): Entry[] {
    return this.#entries().filter(([game]) => game !== id);
  }

  #handsSeen(id: string): number | undefined {
    return this.#entries().find(([game]) => game === id)?.[1];
  }
}
