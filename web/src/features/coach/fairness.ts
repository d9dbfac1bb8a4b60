import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { State } from "../../api/types";
import { storedCommitment } from "./commitments";

export type Fairness = "study" | "sealed" | "checked" | "checked-late" | "unwitnessed" | "broken";

/** This uses a library because `crypto.subtle` is missing over a home network's plain HTTP. */
const hashOf = ({ deals, computers }: NonNullable<State["seeds"]>) =>
  bytesToHex(sha256(utf8ToBytes(`corazones commitment ${deals} ${computers}`)));

/** How a game's seeds stand against the hash that this browser kept. */
export function fairness({ id, commitment, seeds }: State): Fairness {
  const kept = storedCommitment(id);
  if (!commitment) return "study";
  if (kept && kept.hash !== commitment) return "broken";
  if (!seeds) return "sealed";
  if (hashOf(seeds) !== commitment) return "broken";
  if (!kept) return "unwitnessed";
  return kept.early ? "checked" : "checked-late";
}
