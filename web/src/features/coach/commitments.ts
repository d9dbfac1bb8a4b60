/** The hash that each game came with, kept by this browser so that the host cannot change it. */
import type { State } from "../../api/types";
import { keep, recall } from "../../ui/storage";

export interface Kept {
  id: string;
  hash: string;
  /** It came before the player's first move. */
  early: boolean;
}

const KEY = "commitments";
const VERSION = 1;
const MOST_KEPT = 500;

/** Stands in where the browser refuses storage. */
let unstored: Kept[] = [];

function all(): Kept[] {
  const stored = recall(KEY) as { version?: unknown; games?: unknown } | null;
  const games = stored?.version === VERSION && Array.isArray(stored.games) ? stored.games : [];
  return [...games.filter((game) => typeof game?.hash === "string"), ...unstored];
}

export const keptCommitment = (id: string) => all().find((game) => game.id === id);

/** Only the first hash seen counts, and none that arrives with the seeds. */
export function keepCommitment({ id, commitment, seeds, version }: State): void {
  if (!commitment || seeds || keptCommitment(id)) return;
  const added = { id, hash: commitment, early: version === 0 };
  const games = [...all(), added].slice(-MOST_KEPT);
  unstored = keep(KEY, { version: VERSION, games }) ? [] : [...unstored, added];
}
