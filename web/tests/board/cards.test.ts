import { expect, test } from "vitest";
import { cardName, cardNames, sortCards } from "../../src/board/cards/cards";
import { SPOTS } from "../../src/board/cards/pips";
import { setLanguage } from "../../src/ui/words/words.svelte";

test.each([
  ["rising", "2C AC TD QS 2H"],
  ["falling", "AC 2C TD QS 2H"],
  ["rank", "2C 2H TD QS AC"],
] as const)("a hand sorted %s", (order, sorted) => {
  expect(sortCards(["2H", "AC", "QS", "2C", "TD"], order).join(" ")).toBe(sorted);
});

test("cards are named in the player's language", async () => {
  await setLanguage("en");
  expect(cardName("QS")).toBe("queen of spades");
  await setLanguage("es");
  expect(cardNames(["TD", "JC", "AH"])).toBe("10 de diamantes, jota de tréboles y as de corazones");
});

test("a number card has as many pips as its rank", () => {
  const pips = [..."23456789T"].map((rank) => new Set(SPOTS[rank]?.map(String)).size);
  expect(pips).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10]);
});
