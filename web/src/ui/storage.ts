/** Browser storage that may be full or forbidden: the game goes on without it. */

type Area = "localStorage" | "sessionStorage";

export function readStored(key: string, area: Area = "localStorage"): unknown {
  try {
    return JSON.parse(window[area].getItem(`corazones.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** Says whether the value was kept. */
export function writeStored(key: string, value: unknown, area: Area = "localStorage"): boolean {
  try {
    window[area].setItem(`corazones.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The two functions above, for code that is handed its storage. */
export interface JsonStorage {
  readStored: typeof readStored;
  writeStored: typeof writeStored;
}

export function clearStored(): void {
  try {
    for (const area of [localStorage, sessionStorage]) {
      for (const key of Object.keys(area)) if (key.startsWith("corazones.")) area.removeItem(key);
    }
  } catch {
    // Forbidden storage holds nothing.
  }
}
