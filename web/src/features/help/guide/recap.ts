/** Why the guided hand went as it did: each trick that cost the player points, and its cause. */
import { showError } from "../../../api/refusal";
import type { State } from "../../../api/types";
import { panels } from "../../../ui/panels.svelte";
import { coach } from "../../coach";
import { guide } from "./guide.svelte";
import RecapPanel from "./RecapPanel.svelte";

/** Explains the guided hand, which ends the guide. */
export async function showRecap(game: State): Promise<void> {
  try {
    const recap = await coach.recap(game.id, game.first_hand);
    guide.explained = game.id;
    guide.stop();
    if (panels.stack.at(-1)?.component !== RecapPanel)
      await panels.show(RecapPanel, { recap, target: game.rules.target });
  } catch (error) {
    showError(error);
  }
}
