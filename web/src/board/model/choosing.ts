/** What choosing a card of the hand does: pick it for the pass, lift it, play it, or refuse it. */
import type { BoardProps } from "./props";

export type Chooser = Pick<
  BoardProps,
  "position" | "rules" | "legal" | "selected" | "onselect" | "onmove" | "onrefuse"
>;

export function canChoose({ position, rules, legal, selected }: Chooser, card: string): boolean {
  if (!legal?.includes(card)) return false;
  return position.phase !== "pass" || selected.length < rules.pass_size || selected.includes(card);
}

export function lift({ position, selected, onselect }: Chooser, card: string): void {
  if (position.phase === "play") onselect(selected[0] === card ? [] : [card]);
}

/**
 * With `twoTaps`, a card must be lifted before it is played, unless no other is legal. Off turn it
 * can only be lifted.
 */
export function choose(board: Chooser, card: string, twoTaps = false): void {
  const { position, legal, selected } = board;
  const picked = selected.includes(card);
  if (!legal) lift(board, card);
  else if (!canChoose(board, card)) board.onrefuse(card);
  else if (position.phase === "pass")
    board.onselect(picked ? selected.filter((other) => other !== card) : [...selected, card]);
  else if (twoTaps && !picked && legal.length > 1) lift(board, card);
  else board.onmove([card]);
}
