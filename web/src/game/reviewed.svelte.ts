import type { State } from "../api/types";

/** The game of an open review, whose people and rules may not be those at the table. */
export const reviewed = $state<{ game: Pick<State, "shared" | "rules"> | null }>({ game: null });
