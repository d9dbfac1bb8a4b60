/** Asks the host for a new game. */
import { games } from "../api/games";
import { Refusal } from "../api/refusal";
import type { NewGame, State } from "../api/types";
import { settings } from "../settings/settings.svelte";
import { toast } from "../ui/notices.svelte";
import { t } from "../ui/words/words.svelte";

/**
 * A casual game with the last level and rules, unless told. Only a server has the master: when that
 * level is merely the remembered one, experts stand in, and the player is told. Throws a refusal.
 */
export async function dealGame(wish: Partial<NewGame> = {}): Promise<State> {
  const asked = { level: settings.level, rules: { ...settings.rules }, ranked: false, ...wish };
  const state = await games.create(asked).catch((error) => {
    const noServer = error instanceof Refusal && error.reason === "needs_server";
    if (!noServer || wish.level || asked.level !== "master") throw error;
    return games.create({ ...asked, level: "expert" });
  });
  if (state.level !== asked.level) toast(t("expert-instead"));
  return state;
}
