/** A retry, a challenge or the hand of the day is one hand, played against a score. */
import { answer, api } from "../../../api/client";
import { games } from "../../../api/games";
import { PLAYER } from "../../../board/model/seats";
import type { GameSummary } from "../parts/types";

/** A retry goes on from its game's totals, so the hand's own score is not in the summary. */
export const handScore = async ({ id }: GameSummary) =>
  (await games.read(id)).scores.at(-1)?.[PLAYER] ?? null;

/** Null if there is none. The hand of the day's is its par. */
export async function scoreToBeat({ id, challenge, hands, hand_number }: GameSummary) {
  if (challenge?.kind !== "daily" || !hands) return challenge?.score_to_beat ?? null;
  const params = { path: { id, n: hand_number } };
  return answer(api.GET("/api/games/{id}/hands/{n}/par", { params })).then(
    ({ par }) => par,
    () => null,
  );
}
