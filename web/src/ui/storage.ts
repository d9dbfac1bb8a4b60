/** Browser storage that may be full or forbidden: the game goes on without it. */

type Area = "localStorage" | "sessionStorage";

export function recall(key: string, area: Area = "localStorage"): unknown {
  try {
    return JSON.parse(window[area].getItem(`corazones.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** Says whether the value was kept. */
export function keep(key: string, value: unknown, area: Area = "localStorage"): boolean {
  try {
    window[area].setItem(`corazones.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The two functions above, for code that is handed its storage. */
export interface JsonStorage {
  recall: typeof recall;
  keep: typeof keep;
}

export function forgetAll(): void {
  try {
    for (const area of [localStorage, sessionStorage]) {
      for (const key of Object.keys(area)) if (key.startsWith("corazones.")) area.removeItem(key);
    }
  } catch {
    // Forbidden storage holds nothing.
  }
}
