/** Reading stored data, which may be damaged or of another release. */

type UnknownRecord = Record<string, unknown>;
export const asRecord = (value: unknown) =>
  (typeof value === "object" && value ? value : {}) as UnknownRecord;

/** `defaults`, with each value of `found` that has the right type and is among its choices. */
export function withDefaults<T extends object>(
  defaults: T,
  found: UnknownRecord,
  choices: Record<string, readonly unknown[]>,
): T {
  const entries = Object.entries(defaults).map(([name, value]) => {
    const fits = choices[name]?.includes(found[name]) ?? typeof found[name] === typeof value;
    return [name, fits ? found[name] : value];
  });
  return Object.fromEntries(entries);
}
