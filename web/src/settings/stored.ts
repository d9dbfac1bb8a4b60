/** Settings as they are kept, in the browser and on the server. */
import { CHOICES, defaults, NAME_LENGTH, type Settings } from "./choices";
import { asRecord, withDefaults } from "./withDefaults";
import { readRules } from "./rules";
import { readRuleSets, type RuleSet } from "./ruleSets";

const VERSION = 2;

export interface Stored {
  version: number;
  /** The latest of `times`. */
  changed: number;
  values: Settings;
  /** When each was chosen, in milliseconds since 1970. The host merges two copies by these. */
  times: Record<string, number>;
  /**
   * The seats whose names, and the names of the rule sets, that have changed here since the host
   * last answered. The host takes only these from the two lists, and so keeps another device's.
   */
  edited?: { names: unknown[]; ruleSets: unknown[] };
}

function edits({ values: before, edited }: Stored, after: Settings): Stored["edited"] {
  const seats = [...after.names.keys()].filter((seat) => after.names[seat] !== before.names[seat]);
  const lacking = (sets: RuleSet[], others: RuleSet[]) =>
    sets
      .filter((set) => !others.some((it) => it.name === set.name && it.options === set.options))
      .map(({ name }) => name);
  const sets = [
    ...lacking(before.ruleSets, after.ruleSets),
    ...lacking(after.ruleSets, before.ruleSets),
  ];
  return {
    names: [...new Set([...(edited?.names ?? []), ...seats])],
    ruleSets: [...new Set([...(edited?.ruleSets ?? []), ...sets])],
  };
}

/** `time`, for each setting that differs between the two. */
function changeTimes(before: Settings, after: Settings, time: number): Stored["times"] {
  const names = Object.keys(after) as (keyof Settings)[];
  const differing = names.filter(
    (one) => JSON.stringify(before[one]) !== JSON.stringify(after[one]),
  );
  return Object.fromEntries(differing.map((name) => [name, time]));
}

/** `stored` with the player's new choices, or itself if there are none. */
export function withChoices(stored: Stored, values: Settings, now: number): Stored {
  // A choice is later than all that this browser knows of, however its clock is set.
  const changed = Math.max(now, stored.changed + 1);
  const chosen = changeTimes(stored.values, values, changed);
  if (!Object.keys(chosen).length) return stored;
  const times = { ...stored.times, ...chosen };
  return { version: VERSION, changed, values, times, edited: edits(stored, values) };
}

/** Reads any release's settings. A value that makes no sense here falls back to its default. */
export function parseStored(stored: unknown): Stored {
  const { changed, values, times, edited } = asRecord(stored);
  const found = asRecord(values);
  const usual = defaults();
  const read = withDefaults(usual, found, CHOICES);
  read.volume = Math.min(1, Math.max(0, read.volume));
  read.rules = readRules(found.rules);
  read.ruleSets = readRuleSets(found.ruleSets);
  read.names = usual.names.map((_, seat) => {
    const name = asRecord(found.names)[seat];
    return typeof name === "string" ? [...name].slice(0, NAME_LENGTH).join("") : "";
  });
  read.seen = Object.values(asRecord(found.seen)).filter((name) => typeof name === "string");
  const latest = typeof changed === "number" ? changed : 0;
  const timed = Object.entries(asRecord(times)).filter(([, time]) => typeof time === "number");
  // Version 1 has no times: whatever is not the default was chosen.
  const chosen = times
    ? (Object.fromEntries(timed) as Stored["times"])
    : changeTimes(usual, read, latest);
  const parsed: Stored = { version: VERSION, changed: latest, values: read, times: chosen };
  if (!edited) return parsed;
  const items = (name: string) => Object.values(asRecord(asRecord(edited)[name]));
  return { ...parsed, edited: { names: items("names"), ruleSets: items("ruleSets") } };
}
