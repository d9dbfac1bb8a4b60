/** The sets of rules that a player keeps under names of their own. A set names no table. */
import { STANDARD_RULES } from "../api/rules";
import type { Rules } from "../api/types";
import { asRecord } from "./withDefaults";
import { differences, readRules, sameRules } from "./rules";
import { atUsualTable } from "./tables";

/**
 * A player can name this many sets. At their longest they still fit the host's limit on settings.
 * A sign-in or a restore may bring more.
 */
export const MAX_RULE_SETS = 8;
export const SET_NAME_LENGTH = 24;

export interface RuleSet {
  name: string;
  /** The options that are not standard, as JSON text: a host limits how deep settings nest. */
  options: string;
}

export const tidyName = (name: string) =>
  [...name.trim().replace(/\s+/g, " ")].slice(0, SET_NAME_LENGTH).join("").trim();

export function makeRuleSet(name: string, rules: Rules): RuleSet {
  const unusual = differences(atUsualTable(rules), STANDARD_RULES).map((option) => [
    option,
    rules[option],
  ]);
  return { name: tidyName(name), options: JSON.stringify(Object.fromEntries(unusual)) };
}

export function rulesOf({ options }: RuleSet): Rules {
  try {
    return readRules(JSON.parse(options));
  } catch {
    return readRules({});
  }
}

export const setWith = (sets: RuleSet[], rules: Rules) =>
  sets.find((set) => sameRules(rulesOf(set), atUsualTable(rules)));

export const setNamed = (sets: RuleSet[], name: string) =>
  sets.find((set) => set.name.toLowerCase() === tidyName(name).toLowerCase());

/** `set` takes the place of any that has its name or its rules, or else goes last. */
export function withSet(sets: RuleSet[], set: RuleSet): RuleSet[] {
  const replaced = [setWith(sets, rulesOf(set)), setNamed(sets, set.name)];
  const at = sets.findIndex((each) => replaced.includes(each));
  const kept = sets.filter((each) => !replaced.includes(each));
  kept.splice(at < 0 ? kept.length : at, 0, set);
  return kept;
}

export function readRuleSets(stored: unknown): RuleSet[] {
  const sets: RuleSet[] = [];
  for (const { name, options } of Object.values(asRecord(stored)).map(asRecord)) {
    if (typeof name !== "string" || typeof options !== "string") continue;
    if (tidyName(name) && !setNamed(sets, name)) sets.push({ name: tidyName(name), options });
  }
  return sets;
}
