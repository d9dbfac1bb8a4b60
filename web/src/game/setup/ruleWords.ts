/** A set of rules in the player's words: its name, and how it differs from the standard. */
import { explain, explainReason, Refusal } from "../../api/refusal";
import { CLOSE_LEVELS, DECKS, NO_TRICK_POINTS, STANDARD_RULES } from "../../api/rules";
import type { Level, Rules } from "../../api/types";
import { cardName, rankLabel, suitOf } from "../../board/cards/cards";
import { pointsOf, type ValueRules } from "../../board/cards/values";
import { CHOICES } from "../../settings/choices";
import { differences, presetOf, simplest } from "../../settings/rules";
import { setWith } from "../../settings/ruleSets";
import { settings } from "../../settings/settings.svelte";
import { tableOf } from "../../settings/tables";
import { formatNumber } from "../../ui/words/numbers";
import { t } from "../../ui/words/words.svelte";
import { groupValues } from "./valueGroups";

/** With more unusual values than this, a list of rules only counts them. */
const MAX_VALUES = 4;

/** The numbers that the rules' messages quote. */
export const RULE_FIGURES = { bonus: -NO_TRICK_POINTS };

/** What the messages about single options need to know of the table. */
export const tableFigures = ({ seats, partners }: Rules) => ({
  club: rankLabel(DECKS[seats]?.lowestClub ?? ""),
  tricks: DECKS[seats]?.handSize ?? 0,
  scored: partners ? "pairs" : "alone",
});

/** "Five players" or "Partners", and nothing for the usual table. */
export const tableName = (rules: Rules) =>
  tableOf(rules) === "four" ? "" : t(`table-${tableOf(rules)}`);

const joined = (parts: string[]) => parts.filter(Boolean).join(" · ");

/** The player's own name for these rules, or their preset's at any target, or "House rules". */
function setName(rules: Rules): string {
  const preset = presetOf(rules);
  return setWith(settings.ruleSets, rules)?.name ?? t(preset ? `preset-${preset}` : "preset-none");
}

/** "Omnibus", or "Omnibus · Five players". */
export const rulesName = (rules: Rules) => joined([setName(rules), tableName(rules)]);

/**
 * "Rules: Spot", or "House rules" for those with no name. It leaves out the table, since it stands
 * beside `unusualRules` or the choice of table.
 */
export function rulesTitle(rules: Rules): string {
  const name = setName(rules);
  return name === t("preset-none") ? name : t("rules-in-force", { name });
}

/** Whether an option has no effect, given the others. */
export function hasNoEffect(rules: Rules, name: keyof Rules): boolean {
  if (name === "pass_size" || name === "pass_cycle") return !rules.passing;
  if (name === "queen_breaks_hearts" || name === "queen_locked") return rules.hearts_any_time;
  if (name === "no_trick_bonus") return rules.partners;
  return name === "jack_of_diamonds" && "JD" in rules.values;
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** "King of spades: 10". */
export const cardValueText = (card: string, rules: ValueRules) =>
  `${capitalised(cardName(card))}: ${formatNumber(pointsOf(card, rules))}`;

/** "Each heart: 1", or "Other hearts: 1" after those that are worth something else. */
export function heartValuesText(rules: ValueRules): string {
  const { hearts, odd } = groupValues(rules);
  if (hearts === "rank") return t("worth-hearts.rank");
  return t(odd.length ? "worth-hearts.other" : "worth-hearts", { points: formatNumber(hearts) });
}

/** Every card that scores, in words. */
export function allValueTexts(rules: ValueRules): string[] {
  const { odd, others } = groupValues(rules);
  return [...[...others, ...odd].map((card) => cardValueText(card, rules)), heartValuesText(rules)];
}

const listedSeparately = (rules: Rules) => [
  ...Object.keys(rules.values).filter((card) => suitOf(card) !== "H"),
  ...groupValues(rules).odd,
];

/** Whether `unusualRules` only counts the cards' values. */
export const manyValues = (rules: Rules) => listedSeparately(simplest(rules)).length > MAX_VALUES;

function unusualValues(rules: Rules): string[] {
  const count = Object.keys(rules.values).length;
  if (manyValues(rules)) return [t("rule-values.many", { count })];
  const lines = listedSeparately(rules).map((card) => cardValueText(card, rules));
  return groupValues(rules).hearts === 1 ? lines : [...lines, heartValuesText(rules)];
}

function inWords(rules: Rules, name: keyof Rules): string | string[] {
  switch (name) {
    case "target":
    case "seats":
    case "partners":
      return [];
    case "values":
      return unusualValues(rules);
    case "pass_size":
      return t("rule-pass_size.chosen", { count: rules.pass_size });
    case "pass_cycle": {
      const cycle = rules.pass_cycle.map((to) => t(`direction.${to}`)).join(", ");
      return t("rule-pass_cycle.chosen", { cycle });
    }
    case "first_lead":
    case "moon":
      return t(`rule-${name}-${rules[name]}`, tableFigures(rules));
    default:
      return t(`rule-${name}`);
  }
}

/** The house rules in force, as they are played at their table, for where that is named already. */
export function unusualOptions(written: Rules): string[] {
  const rules = simplest(written);
  return differences(rules, STANDARD_RULES).flatMap((name) => inWords(rules, name));
}

/** An unusual table and the house rules in force, in words. The target is not among them. */
export const unusualRules = (rules: Rules): string[] =>
  [tableName(rules), ...unusualOptions(rules)].filter(Boolean);

/** "Six players · House rules: The sun". A table is no house rule. */
export function tableAndHouseRules(rules: Rules): string {
  const options = joined(unusualOptions(rules));
  return joined([tableName(rules), options && t("house-rules", { rules: options })]);
}

/** All that tells a set apart, in a line: "Spot · To 300", or "To 100 · The sun". */
export function rulesLine(rules: Rules): string {
  const [preset, target] = [presetOf(rules), t("rules-target", { target: rules.target })];
  return (preset ? [t(`preset-${preset}`), target] : [target, ...unusualOptions(rules)]).join(
    " · ",
  );
}

/** The name of rules that need one: none for the classic rules, at whatever target and table. */
export const variantName = (rules: Rules) => (presetOf(rules) === "classic" ? "" : setName(rules));

/** "Omnibus", "Five players" or both, and nothing for the classic rules at the usual table. */
export const houseName = (rules: Rules) => joined([variantName(rules), tableName(rules)]);

/** How the game ends. */
export const goal = (rules: Rules) =>
  t(rules.exact_target_halves ? "game-goal.beyond" : "game-goal", {
    ...tableFigures(rules),
    target: rules.target,
  });

/** What a player should know of a level under these rules, if anything. */
export function levelNote(level: Level, rules: Rules): string {
  const table = tableOf(rules);
  // The presets were measured at the usual table alone.
  const preset = table === "four" ? presetOf(rules) : undefined;
  const below = CHOICES.level[CHOICES.level.indexOf(level) - 1];
  if (below && CLOSE_LEVELS[preset ?? table]?.includes(level)) {
    const levels = { level: t(`level-${level}`), below: t(`level-${below}`) };
    return t(preset ? "levels-close" : "levels-close.table", levels);
  }
  return !preset && Object.keys(simplest(rules).values).length ? t("levels-unmeasured") : "";
}

/** Why the host refused some rules, with any card that is to blame named in words. */
export function ruleRefusal(failure: unknown): string {
  if (!(failure instanceof Refusal) || typeof failure.details.card !== "string")
    return explain(failure);
  return explainReason(failure.reason, {
    ...failure.details,
    card: cardName(failure.details.card),
  });
}
