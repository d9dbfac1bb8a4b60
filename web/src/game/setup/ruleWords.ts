/** The rule options other than the target, each seen as a house rule that is on or off. */
import type { Rules } from "../../api/types";
import { STANDARD_RULES } from "../../settings/choices";
import { t } from "../../ui/words/words.svelte";

export type RuleName = Exclude<keyof Rules, "target">;

/** Every option has its standard value and one other, so "on" always means the house rule. */
export const HOUSE_RULES: Omit<Rules, "target"> = {
  passing: false,
  first_lead: "random",
  points_on_first_trick: true,
  moon: "subtract",
  queen_breaks_hearts: true,
  queen_locked: true,
  jack_of_diamonds: true,
  tie: "play_on",
};

export const RULE_NAMES = Object.keys(HOUSE_RULES) as RuleName[];

export const isOn = (rules: Rules, name: RuleName) => rules[name] !== STANDARD_RULES[name];

/** The house rules in force, in words. */
export const unusualRules = (rules: Rules) =>
  RULE_NAMES.filter((name) => isOn(rules, name)).map((name) => t(`rule-${name}`));
