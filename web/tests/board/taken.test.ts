import { expect, test } from "vitest";
import { takenBySuit } from "../../src/board/model/taken";

const shown = (cards: string) =>
  takenBySuit(cards.split(" ")).map(({ suit, cards, ranks }) => [suit, ranks ?? cards.length]);

test("hearts are counted, and other cards are named", () => {
  expect(shown("QS")).toEqual([["S", ["Q"]]]);
  expect(shown("AS QH QS TD 2H")).toEqual([
    ["H", 2],
    ["D", ["10"]],
    ["S", ["Q", "A"]],
  ]);
});

test("a suit with too many cards to name is counted", () => {
  expect(shown("2C 3C 4C 5C")).toEqual([["C", 4]]);
});
