/** What features tell the table about the people at it. */
import type { State } from "../api/types";
import { NOBODY, type Company } from "../board/model/props";

/** These are called as the table is drawn, so it follows whatever state they read. */
export const company = $state({
  now: (): Company => NOBODY,
  /** Of the player's own turn, while they are awaited. */
  secondsLeft: (): number | null => null,
});

/** The game of an open review, whose people and rules may not be those at the table. */
export const reviewed = $state<{ game: Pick<State, "shared" | "rules"> | null }>({ game: null });
