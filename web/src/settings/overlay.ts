/** Reading stored data, which may be damaged or of another release. */

type Loose = Record<string, unknown>;
export const loose = (value: unknown) => (typeof value === "object" && value ? value : {}) as Loose;

/** `usual`, with each value of `found` that has the right type and is among its choices. */
export function overlay<T extends object>(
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
