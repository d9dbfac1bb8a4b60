/** Asks the host for a new game. */
import { games } from "../api/games";
import { Refusal } from "../api/refusal";
import { STANDARD_RULES } from "../api/rules";
import type { NewGame, State } from "../api/types";
import { copyRules } from "../settings/rules";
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
    const reason = error instanceof Refusal && error.reason;
    if (reason === "bad_rule" && !wish.rules) return dealClassic(wish);
    if (reason !== "needs_server" || wish.level || asked.level !== "master") throw error;
    return games.create({ ...asked, level: "expert" });
  });
  if (state.level !== asked.level) toast(t("expert-instead"));
  return state;
}

/** Damaged settings must not leave the page with no game. */
function dealClassic(wish: Partial<NewGame>): Promise<State> {
  settings.rules = copyRules(STANDARD_RULES);
  toast(t("rules-refused"));
  return dealGame({ ...wish, rules: STANDARD_RULES });
}
