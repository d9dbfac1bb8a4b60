import { expect, test } from "vitest";
import { withCardReplaced, type Entry } from "../../src/features/editor/corrections";

const cards = (text: string) => text.split(" ");
const entry = {
  hand: cards("2C 3C 6D KD QS"),
  passed: ["QS"],
  received: ["9C"],
  plays: cards("2C AC 5C 6C 9D QS 4D 6D"),
} as Entry;

test.each([
  ["a rival's card", "9D", "8D", { plays: cards("2C AC 5C 6C 8D QS 4D 6D") }],
  ["two rivals' cards in the wrong order", "5C", "6C", { plays: cards("2C AC 6C 5C 9D QS 4D 6D") }],
  ["which of their own they played", "6D", "KD", { plays: cards("2C AC 5C 6C 9D QS 4D KD") }],
  ["a card received", "9C", "TC", { received: ["TC"] }],
  [
    "a card dealt, wherever it went",
    "QS",
    "KS",
    { hand: cards("2C 3C 6D KD KS"), passed: ["KS"], plays: cards("2C AC 5C 6C 9D KS 4D 6D") },
  ],
])("a slip in %s is mended, and all else stays", (_, wrong, right, changed) => {
  expect(withCardReplaced(entry, wrong, right)).toEqual({ ...entry, ...changed });
});
