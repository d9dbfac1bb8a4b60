/** Asks the host for a new game. */
import { Refusal } from "../../api/refusal";
import { STANDARD_RULES } from "../../api/rules";
import type { NewGame, State } from "../../api/types";
import { copyRules } from "../../settings/rules";
import { t } from "../../ui/words/words.svelte";
import type { Dependencies } from "./dependencies";

/**
 * A casual game with the last level and rules, unless `choice` says otherwise. If no host has the
 * master, and that level is merely the remembered one, the game is against experts, and the player
 * is told. Throws a refusal.
 */
export async function dealGame(deps: Dependencies, choice: Partial<NewGame> = {}): Promise<State> {
  const { games, settings, ui } = deps;
  const asked = { level: settings.level, rules: { ...settings.rules }, ranked: false, ...choice };
  const state = await games.create(asked).catch((error) => {
    const reason = error instanceof Refusal && error.reason;
    if (reason === "bad_rule" && !choice.rules) return dealClassic(deps, choice);
    if (reason !== "no_master" || choice.level) throw error;
    return games.create({ ...asked, level: "expert" });
  });
  if (state.level !== asked.level) ui.toast(t("expert-instead"));
  return state;
}

/** Damaged settings must not leave the page with no game. */
function dealClassic(deps: Dependencies, choice: Partial<NewGame>): Promise<State> {
  deps.settings.rules = copyRules(STANDARD_RULES);
  deps.ui.toast(t("rules-refused"));
  return dealGame(deps, { ...choice, rules: STANDARD_RULES });
}
