/** The rules in force, as the arguments of the help's messages. */
import { DECKS, STANDARD_RULES } from "../../api/rules";
import type { Rules } from "../../api/types";
import { cardName, cardNames } from "../../board/cards/cards";
import { allValueTexts, RULE_FIGURES } from "../../game/setup/ruleWords";
import { moonPoints, penaltyCards } from "../../game/setup/valueGroups";
import { playable } from "../../settings/tables";
import { t } from "../../ui/words/words.svelte";

export function ruleArguments(rules: Rules) {
  const { leftOut = [], handSize = 0, lowestClub = "" } = { ...DECKS[rules.seats] };
  const [valued, cycle] = [Object.keys(rules.values).length > 0, playable(rules.pass_cycle, rules)];
  const usualPenalties = String(penaltyCards(rules)) === String(penaltyCards(STANDARD_RULES));
  return {
    ...Object.fromEntries(Object.entries(rules).map(([name, value]) => [name, String(value)])),
    ...RULE_FIGURES,
    seats: rules.seats,
    handSize,
    leftOut: cardNames(leftOut),
    club: cardName(lowestClub),
    valued: String(valued),
    worths: valued ? allValueTexts(rules).join(". ") : "",
    penalties: usualPenalties ? "usual" : "other",
    points: moonPoints(rules),
    count: rules.pass_size,
    order: String(cycle) === String(STANDARD_RULES.pass_cycle) ? "usual" : cycle.length,
    cycle: cycle.map((to) => t(`help-pass.${to}`)).join(", "),
    toPartner: String(rules.partners && cycle.includes("across")),
  };
}
