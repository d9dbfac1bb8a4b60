/** Comparing sets of rules, and reading one that was stored. */
import {
  CARD_VALUES,
  CYCLE_LENGTHS,
  JACK_POINTS,
  PASS_SIZES,
  PRESETS,
  STANDARD_RULES,
  TARGETS,
  USUAL_POINTS,
} from "../api/rules";
import type { Rules } from "../api/types";
import { atTable, fitsTable, playable, tableOf, TABLES } from "./tables";
import { asRecord, withDefaults } from "./withDefaults";

export const RULE_CHOICES = {
  first_lead: ["two_of_clubs", "any_club", "rotating", "random"],
  moon: ["add", "subtract", "best"],
  tie: ["share", "play_on"],
} as const satisfies { [Name in keyof Rules]?: Rules[Name][] };

export const DIRECTIONS: Rules["pass_cycle"] = ["left", "right", "across", "none"];

const NAMES = Object.keys(STANDARD_RULES) as (keyof Rules)[];

const canonicalJson = (value: unknown) =>
  JSON.stringify(typeof value === "object" ? Object.entries(asRecord(value)).sort() : value);

/** The options that two sets of rules write differently. */
export const differences = (a: Rules, b: Rules) =>
  NAMES.filter((name) => canonicalJson(a[name]) !== canonicalJson(b[name]));

/** One way of writing the same rules, whichever way they came. Python's `Rules.simplest`. */
export function simplest(rules: Rules): Rules {
  const { hearts_any_time } = rules;
  const cycle = playable(rules.pass_cycle, rules);
  const passing = rules.passing && cycle.some((to) => to !== "none");
  const repeatsAfter = (hands: number) =>
    cycle.length % hands === 0 && cycle.every((to, at) => to === cycle[at % hands]);
  const period = cycle.findIndex((_, at) => repeatsAfter(at + 1)) + 1;
  const round = cycle.slice(0, period);
  const usual = !passing || round.join() === playable(STANDARD_RULES.pass_cycle, rules).join();
  const jack = (rules.values.JD ?? (rules.jack_of_diamonds ? JACK_POINTS : 0)) === JACK_POINTS;
  const values = Object.entries(rules.values).filter(
    ([card, points]) => points !== (USUAL_POINTS[card] ?? 0) && !(jack && card === "JD"),
  );
  return {
    ...rules,
    passing,
    pass_size: (passing ? rules : STANDARD_RULES).pass_size,
    pass_cycle: usual ? [...STANDARD_RULES.pass_cycle] : round,
    queen_breaks_hearts: rules.queen_breaks_hearts && !hearts_any_time,
    queen_locked: rules.queen_locked && !hearts_any_time,
    jack_of_diamonds: jack,
    no_trick_bonus: rules.no_trick_bonus && !rules.partners,
    values: Object.fromEntries(values),
  };
}

export const sameRules = (a: Rules, b: Rules) => !differences(simplest(a), simplest(b)).length;

export const isStandard = (rules: Rules) => sameRules(rules, STANDARD_RULES);

/** The preset that these rules are, whatever their target and table: Spot to 300 is still Spot. */
export const presetOf = (rules: Rules): string | undefined =>
  Object.entries(PRESETS).find(([, preset]) =>
    sameRules(atTable(preset, rules), { ...rules, target: preset.target }),
  )?.[0];

export const copyRules = (rules: Rules): Rules => ({
  ...rules,
  pass_cycle: [...rules.pass_cycle],
  values: { ...rules.values },
});

const inRange = (value: unknown, { min, max }: typeof TARGETS) =>
  typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;

export const isTarget = (value: number) => inRange(value, TARGETS);

/** An option that is missing, or that the page could not draw, falls back to the standard one. */
export function readRules(stored: unknown): Rules {
  const found = asRecord(stored);
  const read = withDefaults({ ...STANDARD_RULES }, found, RULE_CHOICES);
  const cycle = Array.isArray(found.pass_cycle) ? found.pass_cycle : [];
  const isCycle =
    inRange(cycle.length, CYCLE_LENGTHS) && cycle.every((to) => DIRECTIONS.includes(to));
  const values = Object.entries(asRecord(found.values)).filter(
    ([card, points]) => /^[2-9TJQKA][CDHS]$/.test(card) && inRange(points, CARD_VALUES),
  );
  const rules = {
    ...read,
    target: isTarget(read.target) ? read.target : STANDARD_RULES.target,
    pass_size: inRange(read.pass_size, PASS_SIZES) ? read.pass_size : STANDARD_RULES.pass_size,
    pass_cycle: [...(isCycle ? cycle : STANDARD_RULES.pass_cycle)],
    values: Object.fromEntries(values) as Rules["values"],
  };
  return atTable(rules, TABLES[fitsTable(rules) ? tableOf(rules) : "four"]);
}
