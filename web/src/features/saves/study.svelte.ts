/** Opens a study game, and tells the player why it is one. */
import type { State } from "../../api/types";
import { table } from "../../game/table";
import { announce, toast } from "../../ui/notices.svelte";
import { t } from "../../ui/words/words.svelte";

type Why = "imported" | "hand-finished" | "game-ended";

export const study = $state({ game: "", message: "" });

export function openStudy(state: State, why: Why): void {
  const message = `study-because.${why}`;
  table.open(state);
  // A finished game shows its result, which has no room for a strip.
  if (state.phase === "over") return toast(t(message));
  Object.assign(study, { game: state.id, message });
  announce(t(message));
}
