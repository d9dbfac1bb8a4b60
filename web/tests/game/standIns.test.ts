import { expect, test } from "vitest";
import { winnerHeadline } from "../../src/game/scores/winnerHeadline";
import { playedForYou, seatMark, whileAway } from "../../src/game/standIns";
import { setLanguage } from "../../src/ui/words/words.svelte";
import { sharedGame } from "./shared";

const NAMES = ["", "Lola", "Ana", "Inés"];

test.each([
  ["en", 1, 0, "The computer passed for you."],
  ["en", 0, 1, "The computer played 1 card for you."],
  ["en", 2, 15, "The computer passed and played 15 cards for you."],
  ["es", 1, 0, "La máquina hizo el pase por ti."],
  ["es", 0, 5, "La máquina jugó 5 cartas por ti."],
  ["es", 1, 1, "La máquina hizo el pase y jugó 1 carta por ti."],
] as const)("in %s, %i passes and %i cards", async (language, passes, cards, words) => {
  await setLanguage(language);
  expect(playedForYou(sharedGame({ played_for_you: { passes, cards } }))).toBe(words);
  expect(playedForYou(sharedGame())).toBe("");
});

test.each([
  ["en", [2], {}, "Ana wins"],
  ["en", [2], { by_computer: [2] }, "Ana's stand-in wins"],
  ["en", [0], { by_computer: [0] }, "Your stand-in wins"],
  ["en", [0], { by_computer: [2] }, "You win!"],
  ["en", [], { left: [0] }, "You left this game"],
  ["en", [], { left: [0, 2], watching: true }, "The game is over"],
  ["es", [2], { left: [2] }, "Gana la máquina (por Ana)"],
  ["es", [0, 1], { by_computer: [0] }, "Ganan la máquina (por ti) y Lola"],
] as [language: "en" | "es", number[], object, string][])(
  "in %s, the winners %j with %j",
  async (language, winners, shared, words) => {
    await setLanguage(language);
    expect(winnerHeadline({ ...sharedGame(shared), winners, partners: false }, NAMES)).toBe(words);
  },
);

test("someone who left is marked so, however much the computer played for them", async () => {
  await setLanguage("en");
  expect(seatMark(sharedGame({ left: [2], by_computer: [2] }), 2)).toBe("Left");
  expect(seatMark(sharedGame({ by_computer: [2] }), 2)).toBe("Mostly the computer");
  expect(seatMark(sharedGame({ left: [2], by_computer: [2] }), 0)).toBe("");
});

test("a table goes on without the player only while another person is in its game", () => {
  expect(whileAway(sharedGame())).toBe("clock");
  expect(whileAway(sharedGame({ turn_seconds: null }))).toBe("no_clock");
  expect(whileAway(sharedGame({ left: [2] }))).toBe("waits");
  expect(whileAway({ ...sharedGame(), phase: "over" })).toBe("waits");
  expect(whileAway({ phase: "play", shared: null })).toBe("waits");
});
