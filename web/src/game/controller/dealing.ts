/** Asks the host for a new game. */
import { Refusal } from "../../api/refusal";
import { STANDARD_RULES } from "../../api/rules";
import { isStaticSite } from "../../api/site";
import type { NewGame, State } from "../../api/types";
import type { Settings } from "../../settings/choices";
import { copyRules, isStandard } from "../../settings/rules";
import { t } from "../../ui/words/words.svelte";
import type { Dependencies } from "./dependencies";

/** The refusals of a ranked game that still leave a casual one possible. */
const CASUAL_INSTEAD = ["ranked_game_open", "ranked_needs_nickname", "needs_server"];

/** Whether a game with these choices, or these settings, is asked for as ranked. */
export const nextIsRanked = ({ ranked, rules }: Pick<Settings, "ranked" | "rules">) =>
  ranked && isStandard(rules) && !isStaticSite;

/**
 * A game with the last level and rules, unless `choice` says otherwise. It is ranked if the player
 * plays ranked games and the rules are standard. A caller that brings its own rules, as the guided
 * game does, gets a ranked game only by asking for one. If the game cannot be ranked just now, it is
 * casual, and the player is told. Throws a refusal.
 */
export async function dealGame(deps: Dependencies, choice: Partial<NewGame> = {}): Promise<State> {
  const { games, settings, ui } = deps;
  const { level = settings.level, rules = settings.rules } = choice;
  const ranked = choice.ranked ?? (settings.ranked && !choice.rules);
  if (!nextIsRanked({ ranked, rules })) return dealCasual(deps, choice);
  try {
    return await games.create({ level, rules: STANDARD_RULES, ranked });
  } catch (error) {
    if (!(error instanceof Refusal && CASUAL_INSTEAD.includes(error.reason))) throw error;
    // Settings can outlive a nickname, as when a download is restored for another player.
    if (error.reason === "ranked_needs_nickname") settings.ranked = false;
    const state = await dealCasual(deps, choice);
    ui.toast(t(`casual-instead.${error.reason}`));
    return state;
  }
}

/**
 * If no host has the master, and that level is merely the remembered one, the game is against
 * experts, and the player is told.
 */
async function dealCasual(deps: Dependencies, choice: Partial<NewGame>): Promise<State> {
  const { games, settings, ui } = deps;
  const asked = { level: settings.level, rules: { ...settings.rules }, ...choice, ranked: false };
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
  return dealCasual(deps, { ...choice, rules: STANDARD_RULES });
}
