/** A summary or a result is owed to the player until it is dismissed, even if the page closes. */
import type { GameEvent, State } from "../api/types";
import { cleared, type Scene } from "../board/model/scene";
import { keep, recall } from "../ui/storage";

const KEY = "endings";
const MOST_GAMES = 20;

/** A game with something owed, or perhaps owed, and how many of its hands the player has seen end. */
type Owed = [id: string, seen: number];

function all(): Owed[] {
  const stored = recall(KEY);
  return Array.isArray(stored) ? stored.filter(Array.isArray).map(([id, seen]) => [id, seen]) : [];
}

const others = (id: string) => all().filter(([game]) => game !== id);
const seenOf = (id: string) => all().find(([game]) => game === id)?.[1];

/** All that follows the game's first `seen` hands is owed. Noted before a move: its reply may be lost. */
export const owe = (id: string, seen: number) =>
  keep(KEY, [...others(id), [id, seen]].slice(-MOST_GAMES));

export const isOwed = (id: string) => seenOf(id) !== undefined;

export const oweNothing = (id: string) => isOwed(id) && keep(KEY, others(id));

/** The latest events from a summary on, and the scene before them, if that summary is owed. */
export function owedEnding(state: State): { scene: Scene; events: GameEvent[] } | null {
  // Someone for whom the computer has been playing needs their cards, as their clock is running.
  if (state.shared?.played_for_you) return null;
  const seen = seenOf(state.id) ?? Infinity;
  const from = state.events.findIndex(
    (event) => event.type === "hand_over" && event.hand_number >= state.first_hand + seen,
  );
  const ending = state.events[from];
  if (ending?.type !== "hand_over") return null;
  const { hand_number } = ending;
  const scores = state.scores.slice(0, hand_number - state.first_hand);
  return { scene: { ...cleared(state), hand_number, scores }, events: state.events.slice(from) };
}
