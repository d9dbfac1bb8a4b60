/** The hash that each game came with, kept by this browser so that the host cannot change it. */
import type { State } from "../../api/types";
import { writeStored, readStored } from "../../ui/storage";

export interface StoredCommitment {
  id: string;
  hash: string;
  /** The hash arrived before the player's first move. */
  early: boolean;
}

const KEY = "commitments";
const VERSION = 1;
const MAX_KEPT = 500;

/** The hashes that the browser refused to store, which last until the page closes. */
let unstored: StoredCommitment[] = [];

function all(): StoredCommitment[] {
  const stored = readStored(KEY) as { version?: unknown; games?: unknown } | null;
  const games = stored?.version === VERSION && Array.isArray(stored.games) ? stored.games : [];
  return [...games.filter((game) => typeof game?.hash === "string"), ...unstored];
}

export const storedCommitment = (id: string) => all().find((game) => game.id === id);

/** Only the first hash seen counts, and none that arrives with the seeds. */
export function storeCommitment({ id, commitment, seeds, version }: State): void {
  if (!commitment || seeds || storedCommitment(id)) return;
  const added = { id, hash: commitment, early: version === 0 };
  const games = [...all(), added].slice(-MAX_KEPT);
  unstored = writeStored(KEY, { version: VERSION, games }) ? [] : [...unstored, added];
}
