import { expect, test } from "vitest";
import { lists, ownEntry } from "../../src/features/progress/ranking/lists";
import type { Entry, Ranking } from "../../src/features/progress/parts/types";

/** A nickname in lower case is provisional, and "Me" or "me" is the player. */
const entry = (place: number, nickname: string, value: number): Entry => ({
  place,
  nickname,
  value,
  provisional: nickname === nickname.toLowerCase(),
  own: nickname.toLowerCase() === "me",
});

const RATING: Ranking = {
  board: "rating",
  level: null,
  entries: [entry(1, "new", 1721), entry(2, "Ana", 1650), entry(3, "Me", 1400)],
  neighbours: [entry(2, "Ana", 1650), entry(3, "Me", 1400)],
  settled: [entry(1, "Ana", 1650), entry(2, "Me", 1400)],
  settled_neighbours: [entry(1, "Ana", 1650), entry(2, "Me", 1400)],
  anchors: [{ level: "intermediate", value: 1500 }],
  ranked_games: 20,
  provisional_games: 20,
};

const names = (ranking: Ranking) =>
  lists(ranking).map(({ rows }) => rows.map((row) => ("level" in row ? row.level : row.nickname)));

test("settled players are placed among themselves and the computers", () => {
  expect(names(RATING)).toEqual([["Ana", "intermediate", "Me"], ["new"]]);
  expect(ownEntry(RATING)?.place).toBe(2);
});

test("a provisional player far from the top comes after a gap", () => {
  const neighbours = [entry(40, "Leo", 1310), entry(41, "me", 1300)];
  const ranking = {
    ...RATING,
    entries: RATING.entries.slice(0, 2),
    neighbours,
    settled_neighbours: [],
  };
  expect(lists(ranking)[1]).toEqual({
    provisional: true,
    rows: [RATING.entries[0], neighbours[1]],
    afterGap: neighbours[1],
  });
});

test("any other board is one list, or none while it is empty", () => {
  const wins: Ranking = { ...RATING, board: "wins", entries: RATING.settled, anchors: [] };
  expect(names(wins)).toEqual([["Ana", "Me"]]);
  expect(names({ ...wins, entries: [], neighbours: [] })).toEqual([]);
});
