import { beforeAll, expect, test, vi } from "vitest";
import type { State } from "../../src/api/types";
import type { Hint, Lesson } from "../../src/features/coach";
import { sentences } from "../../src/features/coach/wording";
import { onTurn } from "../../src/features/help/guide/lessons";
import { feedbackOn } from "../../src/features/puzzles/feedback";
import { setLanguage } from "../../src/ui/words/words.svelte";

// The coach's words need only the seats' names, and not the table that those come from.
vi.mock("../../src/features/coach", () => import("../../src/features/coach/wording"));
vi.mock("../../src/game/names", () => ({
  seatName: () => "Lola",
  about: (seat: number) => ({ who: seat ? "rival" : "you", name: "Lola" }),
}));

beforeAll(() => setLanguage("es"));

const duck = { reason: "duck", arguments: { move: "6D", card: "9D" } };
const option = (card: string, cost: number) => ({ cards: [card], cost, why: [duck] });
const hint = {
  ...duck,
  cards: ["6D"],
  also: [],
  options: [option("6D", 0), option("5D", 0), option("2D", 0.8), option("KD", 13)],
} as unknown as Hint;

test("a pass is named by its cards, and the advised one as that", () => {
  const given = { move: "KD AH QS", other: "AC 3C QS", points: 3 };
  expect(sentences([{ reason: "fewer_points", arguments: given }])).toBe(
    "En toda la mano, el pase del as de tréboles, el 3 de tréboles y la reina de picas " +
      "cuesta de media 3 puntos más que el pase aconsejado.",
  );
});

test("a pass's cards are listed, and a sentence that opens with a card has its capital", () => {
  const aim = { reason: "pass_top_spades", arguments: { cards: "KS AS" } };
  const other = { reason: "about_equal", arguments: { other: "JH" } };
  expect(sentences([aim, other])).toBe(
    "Pasa el rey de picas y el as de picas, para no llevarte la reina. " +
      "La jota de corazones sirve casi igual.",
  );
});

test.each([
  [{ sure: "yes", moon: "no", leader: 0 }, ": la partida se acaba y ganarías tú."],
  [{ sure: "yes", moon: "yes", winner: "open" }, ": si no hay luna, la partida se acaba."],
  [{ sure: "no", moon: "no", winner: "open" }, ", de momento."],
  [
    { sure: "no", moon: "yes", winner: "lost" },
    ", de momento. Si la partida se acaba sin luna, perderías.",
  ],
])("the game's end is told as far as it is certain: %o", (certain, ending) => {
  const said = { reason: "ends_the_game", arguments: { move: "QS", seat: 1, ...certain } };
  expect(sentences([said])).toBe(`Con la reina de picas Lola llega al límite${ending}`);
});

test.each([
  ["6D", true, "¡Bien!"],
  ["5D", true, "¡Bien! Tu jugada, el 5 de diamantes, es tan buena como"],
  ["2D", true, "¡Bien! Tu jugada, el 2 de diamantes, es casi tan buena como"],
  ["KD", false, "No. Mejor que el rey de diamantes:"],
])("a puzzle answered with %s says how that stands to the advised card", (card, right, words) => {
  const { headline, reason } = feedbackOn({ right, hint }, [card]);
  expect(headline).toBe(words);
  expect(reason).toMatch(/^Juega el 6 de diamantes/);
});

test("the guide speaks of a card only when it marks one", () => {
  const duty = { reason: "follow", arguments: { suit: "D" } };
  const lesson = { cards: ["6D"], duty, why: [duck] } as Lesson;
  const [playing, finishing] = [false, true].map((can_finish) =>
    onTurn(lesson, { can_finish } as State),
  );
  expect(playing).toMatchObject({ cards: ["6D"], text: expect.stringContaining("el 6 de") });
  expect(finishing).toMatchObject({ cards: [], text: expect.not.stringContaining("diamantes") });
});
