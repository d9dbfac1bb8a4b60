/** A board as it is shown. A provisional rating has no place, so those players are listed apart. */
import type { Entry, Ranking } from "../parts/types";

type Anchor = Ranking["anchors"][number];

export interface List {
  provisional: boolean;
  rows: (Entry | Anchor)[];
  /** The row above which some players are left out. */
  afterGap?: Entry;
}

/** The top, then those of the player's neighbours who are not in it. */
function joined(top: Entry[], neighbours: Entry[]): { rows: Entry[]; afterGap?: Entry } {
  const below = neighbours.filter((n) => !top.some((e) => e.nickname === n.nickname));
  const first = below.length === neighbours.length ? below[0] : undefined;
  const afterGap = first && first.place > top.length + 1 ? first : undefined;
  return { rows: [...top, ...below], afterGap };
}

export function lists(ranking: Ranking): List[] {
  const all = joined(ranking.entries, ranking.neighbours);
  if (ranking.board !== "rating") return all.rows.length ? [{ ...all, provisional: false }] : [];

  const settled = joined(ranking.settled, ranking.settled_neighbours);
  const rows = [...settled.rows, ...ranking.anchors].sort((a, b) => b.value - a.value);
  const placed = { ...settled, rows, provisional: false };
  const apart = all.rows.filter((entry) => entry.provisional);
  if (!apart.length) return [placed];
  const beyondGap = all.afterGap ? all.rows.slice(all.rows.indexOf(all.afterGap)) : [];
  const afterGap = beyondGap.find((entry) => entry.provisional);
  return [placed, { provisional: true, rows: apart, afterGap }];
}

/** The player's own entry, with the place that the page shows. */
export const ownEntry = ({ settled_neighbours, neighbours }: Ranking) =>
  [...settled_neighbours, ...neighbours].find((entry) => entry.own);
