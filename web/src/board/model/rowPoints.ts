/** The points that a seat's row shows in a review. */
import type { Position } from "../../api/types";
import { t } from "../../ui/words/words.svelte";
import { sideOf } from "./seats";

/** A side's points are said once, in its first row, or they would seem to add up. */
export function pointsInRow(
  position: Pick<Position, "partners" | "points">,
  seat: number,
  names: string[],
): string {
  const [first, partner] = sideOf(position, seat);
  const taken = position.points[seat];
  if (!taken || seat !== first) return "";
  const points = t("points-short", { points: taken });
  return partner === undefined
    ? points
    : t("review.pooled", { points, name: names[partner] ?? "" });
}
