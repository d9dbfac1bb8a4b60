/** What features tell the table about the people at it. */
import type { State } from "../api/types";
import { NOBODY, type Company } from "../board/model/props";

/** `now` is read as the board is drawn, so it follows whatever state it reads. */
export const company = $state({ now: (): Company => NOBODY });

/** The game of an open review, whose people and rules may not be those at the table. */
export const reviewed = $state<{ game: Pick<State, "shared" | "rules"> | null }>({ game: null });
