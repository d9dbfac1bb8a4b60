import { describe, expect, test } from "vitest";
import { STANDARD_RULES } from "../../src/api/rules";
import { choose } from "../../src/board/model/choosing";
import { EMPTY_POSITION } from "../../src/board/model/position";

const cards = (text: string) => text.split(" ").filter(Boolean);

/** The events that choosing `card` sends out of a board. */
function sent(
  card: string,
  { pass = false, legal = "" as string | null, selected = "", twoTaps = false, size = 3 },
) {
  const events: string[] = [];
  const board = {
    position: { ...EMPTY_POSITION, phase: pass ? ("pass" as const) : ("play" as const) },
    rules: { ...STANDARD_RULES, pass_size: size },
    legal: legal === null ? null : cards(legal),
    selected: cards(selected),
    onselect: (chosen: string[]) => events.push(["select", ...chosen].join(" ")),
    onmove: (chosen: string[]) => events.push(["move", ...chosen].join(" ")),
    onrefuse: (chosen: string) => events.push(`refuse ${chosen}`),
  };
  choose(board, card, twoTaps);
  return events;
}

describe("in play", () => {
  const legal = "3C 9C";

  test("a click plays a legal card, and is refused another", () => {
    expect(sent("9C", { legal })).toEqual(["move 9C"]);
    expect(sent("QS", { legal })).toEqual(["refuse QS"]);
  });

  test("the first tap lifts a card, and only a second on the same card plays it", () => {
    expect(sent("9C", { legal, twoTaps: true })).toEqual(["select 9C"]);
    expect(sent("3C", { legal, twoTaps: true, selected: "9C" })).toEqual(["select 3C"]);
    expect(sent("9C", { legal, twoTaps: true, selected: "9C" })).toEqual(["move 9C"]);
  });

  test("off turn a card is lifted and put back, and never played", () => {
    expect(sent("9C", { legal: null })).toEqual(["select 9C"]);
    expect(sent("9C", { legal: null, selected: "9C" })).toEqual(["select"]);
  });
});

describe("in the pass", () => {
  const passing = { pass: true, legal: "3C 9C QS AH" };

  test("a card is picked, or put back", () => {
    expect(sent("QS", { ...passing, selected: "AH" })).toEqual(["select AH QS"]);
    expect(sent("QS", { ...passing, selected: "AH QS 3C" })).toEqual(["select AH 3C"]);
  });

  test("a fourth is refused", () => {
    expect(sent("9C", { ...passing, selected: "AH QS 3C" })).toEqual(["refuse 9C"]);
  });

  test("the rules say how many are one too many", () => {
    expect(sent("9C", { ...passing, selected: "AH QS", size: 2 })).toEqual(["refuse 9C"]);
    expect(sent("9C", { ...passing, selected: "AH QS 3C", size: 5 })).toEqual([
      "select AH QS 3C 9C",
    ]);
  });

  test("once the cards have gone nothing can be picked", () => {
    expect(sent("9C", { pass: true, legal: null })).toEqual([]);
  });
});
