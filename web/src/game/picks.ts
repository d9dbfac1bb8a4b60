/** The cards picked for the pass, kept so that a reload finds them picked. */
import type { State } from "../api/types";
import { keep, recall } from "../ui/storage";

const KEY = "picks";

export function keepPicks({ id, version, phase }: State, cards: string[]): void {
  if (phase === "pass") keep(KEY, { id, version, cards });
}

export function keptPicks({ id, version, legal }: State): string[] {
  const kept = recall(KEY) as { id?: unknown; version?: unknown; cards?: unknown } | null;
  if (kept?.id !== id || kept.version !== version || !Array.isArray(kept.cards)) return [];
  return kept.cards.filter((card) => legal.includes(card));
}
