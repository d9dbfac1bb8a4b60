/** The cards picked for the pass, kept so that a reload finds them picked. */
import type { State } from "../../api/types";
import type { JsonStorage } from "../../ui/storage";

const KEY = "picks";

export function keepPicks(storage: JsonStorage, { id, version, phase }: State, cards: string[]) {
  if (phase === "pass") storage.writeStored(KEY, { id, version, cards });
}

export function keptPicks(storage: JsonStorage, { id, version, legal }: State): string[] {
  const kept = storage.readStored(KEY) as {
    id?: unknown;
    version?: unknown;
    cards?: unknown;
  } | null;
  if (kept?.id !== id || kept.version !== version || !Array.isArray(kept.cards)) return [];
  return kept.cards.filter((card) => legal.includes(card));
}
