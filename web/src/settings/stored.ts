/** Settings as they are kept, in the browser and on the server. */
import {
  CHOICES,
  defaults,
  isTarget,
  NAME_LENGTH,
  RULE_CHOICES,
  STANDARD_RULES,
  type Settings,
} from "./choices";

const VERSION = 1;

export interface Stored {
  version: number;
  /** Milliseconds since 1970. Of two copies, the one changed later wins. */
  changed: number;
  values: Settings;
}

type Loose = Record<string, unknown>;
const loose = (value: unknown) => (typeof value === "object" && value ? value : {}) as Loose;

/** `usual`, with each value of `found` that has the right type and is among its choices. */
function overlay<T extends object>(
  usual: T,
  found: Loose,
  choices: Record<string, readonly unknown[]>,
): T {
  const entries = Object.entries(usual).map(([name, value]) => {
    const fits = choices[name]?.includes(found[name]) ?? typeof found[name] === typeof value;
    return [name, fits ? found[name] : value];
  });
  return Object.fromEntries(entries);
}

export const makeStored = (values: Settings, changed: number): Stored => ({
  version: VERSION,
  changed,
  values,
});

/** Reads any release's settings. A value that makes no sense here falls back to its default. */
export function parseStored(stored: unknown): Stored {
  const { changed, values } = loose(stored);
  const found = loose(values);
  const usual = defaults();
  const read = overlay(usual, found, CHOICES);
  read.volume = Math.min(1, Math.max(0, read.volume));
  read.rules = overlay(usual.rules, loose(found.rules), RULE_CHOICES);
  if (!isTarget(read.rules.target)) read.rules.target = STANDARD_RULES.target;
  read.names = usual.names.map((_, seat) => {
    const name = loose(found.names)[seat];
    return typeof name === "string" ? [...name].slice(0, NAME_LENGTH).join("") : "";
  });
  read.seen = Object.values(loose(found.seen)).filter((name) => typeof name === "string");
  return makeStored(read, typeof changed === "number" ? changed : 0);
}
