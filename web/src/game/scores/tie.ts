import type { State } from "../../api/types";

/** A hand has left a total past the target and the game is not over, which only a tie allows. */
export const tiedPastTarget = (
  game: Pick<State, "phase" | "rules">,
  { totals }: { totals: number[] },
) => game.phase !== "over" && Math.max(...totals) >= game.rules.target;
