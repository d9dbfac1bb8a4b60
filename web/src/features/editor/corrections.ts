/** Correcting one card of an entered hand, and keeping all that was entered after it. */
import type { Schemas } from "../../api/types";

export type Entry = Required<Schemas["HandEntry"]>;

export const isEntered = ({ hand, received, plays }: Entry, card: string) =>
  [...hand, ...received, ...plays].includes(card);

/** If both cards were entered they change places. The host then referees the whole hand. */
export function withCardReplaced(entry: Entry, wrong: string, right: string): Entry {
  const swap = (cards: string[]) =>
    cards.map((card) => (card === wrong ? right : card === right ? wrong : card));
  const { hand, passed, received, plays } = entry;
  const held = [...hand.filter((card) => !passed.includes(card)), ...received];
  // With both in the player's hand, the mistake was only in which of them they played.
  if (held.includes(wrong) && held.includes(right)) return { ...entry, plays: swap(plays) };
  const parts = { hand: swap(hand), passed: swap(passed), received: swap(received) };
  return { ...entry, ...parts, plays: swap(plays) };
}
