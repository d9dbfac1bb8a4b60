import { games } from "../../../api/games";
import { showError } from "../../../api/refusal";
import { table } from "../../../game/table";

/** Puts the player's unfinished ranked game back on the table. */
export const resumeRanked = (id: string) =>
  games.resume(id).then((state) => table.open(state), showError);
