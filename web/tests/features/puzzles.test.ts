import { beforeAll, expect, test, vi } from "vitest";
import type { Schemas } from "../../src/api/types";
import { feedbackOn, footnotes, ratingChange } from "../../src/features/puzzles/feedback";
import { setLanguage } from "../../src/ui/words/words.svelte";

// Each reason is shown as its code, so that these tests say whose reason was chosen.
vi.mock("../../src/features/coach", () => ({
  moveName: (cards: string[]) => cards.join(" "),
  sentences: (remarks: { reason: string }[]) => remarks.map(({ reason }) => reason).join(" "),
  explanation: () => "the hint's",
}));

beforeAll(() => setLanguage("es"));

function solution(moves: string[], more: Partial<Schemas["Solution"]>) {
  const options = moves.map((move, n) => ({
    cards: move.split(" "),
    cost: 5 * n,
    why: [{ reason: `against ${move}` }],
  }));
  const rest = { xp: 0, achievements: [], level: null, change: null, played: [], returns: false };
  return { hint: { options }, ...rest, ...more } as unknown as Schemas["Solution"];
}

const CARDS = ["6D", "QD", "KD"];

test("a wrong answer is named, and gets its own reason whatever was played in the game", () => {
  expect(feedbackOn(solution(CARDS, { right: false, played: ["QD"] }), ["KD"])).toEqual({
    headline: "No. Mejor que KD:",
    reason: "against KD",
  });
  const passes = solution(["2C 3C QS", "2C AC QS", "2C 3C AC"], { right: false });
  expect(feedbackOn(passes, ["AC", "3C", "2C"])).toEqual({
    headline: "No. Mejor que tu pase:",
    reason: "against 2C 3C AC",
  });
});

test("a solved mistake of one's own is explained against the card that was played in the game", () => {
  expect(feedbackOn(solution(CARDS, { right: true, played: ["KD"] }), ["6D"])).toEqual({
    headline: "¡Bien! En la partida jugaste KD. Mejor:",
    reason: "against KD",
  });
  expect(feedbackOn(solution(CARDS, { right: true }), ["6D"]).reason).toBe("the hint's");
});

test("the difficulty is told, and only a puzzle that is still unsolved is said to come back", () => {
  const missed = { right: false, level: { rating: 1620, difficulty: "hard" as const } };
  expect(footnotes(solution(CARDS, missed))).toEqual(["Dificultad alta (1620)"]);
  expect(footnotes(solution(CARDS, { ...missed, returns: true }))).toContain("Volverá otro día");
});

test("an unrated answer shows no change", () => {
  const changes = [12, 0, -7, null].map((change) => ratingChange(solution(CARDS, { change })));
  expect(changes).toEqual(["+12", "0", "−7", ""]);
});
