import { expect, test } from "vitest";
import type { GameEvent } from "../../src/api/types";
import {
  applyEvent,
  betweenHands,
  EMPTY_POSITION,
  withCardPlayed,
  latestTrick,
  withCardsPassed,
  beforeFirstCard,
} from "../../src/board/model/position";
import { giver, receiver } from "../../src/board/model/seats";

const HAND = "3C 9C AC 4D TD JD 5S QS KS 2H 7H QH AH".split(" ");

const deal = (pass_offset: number) =>
  applyEvent(EMPTY_POSITION, {
    type: "deal",
    hand_number: 1,
    cards: HAND,
    pass_offset,
    leader: null,
  });

const play = (seat: number, card: string, taking: number, breaks_hearts = false): GameEvent => ({
  type: "play",
  seat,
  card,
  taking,
  breaks_hearts,
  next: (seat + 1) % 4,
});

const TRICK = [play(1, "2C", 1), play(2, "KC", 2), play(3, "5H", 2, true), play(0, "AC", 0)];

test("a deal opens the pass, unless the hand has none", () => {
  expect(deal(1)).toMatchObject({ phase: "pass", hand: HAND, held: [13, 13, 13, 13] });
  expect(deal(0).phase).toBe("play");
});

test("a pass swaps three cards, whether or not they had already left", () => {
  const [passed, received] = [
    ["QS", "KS", "AH"],
    ["2D", "3D", "2S"],
  ];
  const event: GameEvent = { type: "pass", passed, received, leader: 1 };
  const position = applyEvent(deal(1), event);
  expect(position.hand).toEqual([..."3C 9C AC 4D TD JD 5S 2H 7H QH".split(" "), ...received]);
  expect(applyEvent(withCardsPassed(deal(1), passed), event)).toEqual(position);
});

test("the player's card, laid before the host answers, is not laid again", () => {
  const waiting = TRICK.slice(0, 3).reduce(applyEvent, deal(0));
  const confirmed = play(0, "AC", 0);
  expect(applyEvent(withCardPlayed(waiting, 0, "AC"), confirmed)).toEqual(
    applyEvent(waiting, confirmed),
  );
  expect(applyEvent(waiting, confirmed).held).toEqual([12, 12, 12, 12]);
});

test("a trick goes to its winner, and hearts stay broken", () => {
  const full = TRICK.reduce(applyEvent, deal(0));
  expect(applyEvent(full, { type: "trick", winner: 0, points: 1, taken: ["5H"] })).toMatchObject({
    trick: [],
    taking: null,
    hearts_broken: true,
    tricks_won: [1, 0, 0, 0],
    points: [1, 0, 0, 0],
    taken: [["5H"], [], [], []],
    last_trick: { plays: full.trick, winner: 0, points: 1 },
  });
});

test("a hand is untouched until the player's first card", () => {
  expect(beforeFirstCard(TRICK.slice(0, 3).reduce(applyEvent, deal(0)))).toBe(true);
  expect(beforeFirstCard(TRICK.reduce(applyEvent, deal(0)))).toBe(false);
});

test("the next deal keeps the totals and nothing else", () => {
  const scores = [0, 26, 26, 26];
  const ending: GameEvent[] = [
    {
      type: "hand_over",
      hand_number: 1,
      taken: [],
      scores,
      totals: scores,
      moon: 0,
      moon_points: 26,
      sun: false,
      trickless: [],
      halved: [],
      earned: null,
    },
    { type: "deal", hand_number: 2, cards: HAND, pass_offset: 3, leader: null },
  ];
  const position = [...TRICK, ...ending].reduce(applyEvent, deal(0));
  expect(position).toEqual({ ...deal(3), hand_number: 2, totals: scores });
});

test("whoever passes left receives from the right", () => {
  expect([1, 2, 3].map(deal).map(receiver)).toEqual([1, 2, 3]);
  expect([1, 2, 3].map(deal).map(giver)).toEqual([3, 2, 1]);
});

test("a trick stays in view until the next one is led", () => {
  const full = TRICK.reduce(applyEvent, deal(0));
  const taken = applyEvent(full, { type: "trick", winner: 0, points: 1, taken: ["5H"] });
  expect(latestTrick(deal(0))).toEqual({ plays: [], winner: null });
  expect(latestTrick(taken)).toMatchObject({ plays: full.trick, winner: 0 });
  expect(latestTrick(applyEvent(taken, play(0, "3C", 0))).plays).toEqual([{ seat: 0, card: "3C" }]);
});

test("the number of seats is the position's", () => {
  const three = betweenHands({ totals: [0, 0, 0], hand_number: 1, partners: false });
  const dealt = applyEvent(three, {
    type: "deal",
    hand_number: 1,
    cards: HAND,
    pass_offset: 1,
    leader: 1,
  });
  const second = withCardPlayed(withCardPlayed(dealt, 1, "2C"), 2, "KC");
  expect([giver(dealt), second.turn, withCardPlayed(second, 0, "AC").turn]).toEqual([2, 0, null]);
  expect(second.held).toEqual([13, 12, 12]);
});
