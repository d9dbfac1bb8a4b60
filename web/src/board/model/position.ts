/** How each event changes the position that a board draws. */
import { DECKS, STANDARD_RULES } from "../../api/rules";
import type { GameEvent, Position } from "../../api/types";
import { PLAYER, sideOf } from "./seats";

const add = (counts: number[], seats: number[], more: number) =>
  counts.map((count, seat) => (seats.includes(seat) ? count + more : count));

/** Every seat holds as many cards as the player, or a whole hand if the player sees none. */
const wholeHands = ({ held }: Position, own: string[]) =>
  held.map(() => own.length || (DECKS[held.length]?.handSize ?? 0));

/** Between hands: no cards, and the totals so far. */
export function betweenHands({
  totals,
  hand_number,
  partners,
}: Pick<Position, "totals" | "hand_number" | "partners">): Position {
  const zeros = totals.map(() => 0);
  return {
    phase: "play",
    turn: null,
    hand: [],
    legal: [],
    hand_number,
    pass_offset: 0,
    passed: [],
    received: [],
    leader: null,
    trick: [],
    taking: null,
    last_trick: null,
    hearts_broken: false,
    held: zeros,
    tricks_won: zeros,
    points: zeros,
    taken: totals.map(() => []),
    totals,
    partners,
  };
}

export const EMPTY_POSITION = betweenHands({
  totals: Array(STANDARD_RULES.seats).fill(0),
  hand_number: 1,
  partners: false,
});

/** A card laid on the trick. The player's own is laid before the host answers, and only once. */
export function withCardPlayed(position: Position, seat: number, card: string): Position {
  if (position.trick.some((play) => play.card === card)) return position;
  const seats = position.held.length;
  return {
    ...position,
    turn: position.trick.length + 1 < seats ? (seat + 1) % seats : null,
    legal: [],
    hand: position.hand.filter((held) => held !== card),
    held: add(position.held, [seat], -1),
    trick: [...position.trick, { seat, card }],
  };
}

/** The player's cards on their way to a rival. */
export const withCardsPassed = (position: Position, passed: string[]): Position => ({
  ...position,
  passed,
  turn: null,
  legal: [],
  hand: position.hand.filter((card) => !passed.includes(card)),
});

export function applyEvent(position: Position, event: GameEvent): Position {
  switch (event.type) {
    case "deal": {
      const { hand_number, pass_offset, leader, cards } = event;
      const phase = pass_offset ? "pass" : "play";
      const held = wholeHands(position, cards);
      return {
        ...betweenHands(position),
        hand_number,
        pass_offset,
        leader,
        phase,
        held,
        hand: cards,
      };
    }
    case "pass": {
      const { passed, received, leader } = event;
      const given = withCardsPassed(position, passed);
      const hand = [...given.hand, ...received];
      const held = wholeHands(position, hand);
      return { ...given, phase: "play", hand, held, received, leader };
    }
    case "play":
      return {
        ...withCardPlayed(position, event.seat, event.card),
        taking: event.taking,
        hearts_broken: position.hearts_broken || event.breaks_hearts,
      };
    case "trick": {
      const side = sideOf(position, event.winner);
      return {
        ...position,
        trick: [],
        taking: null,
        last_trick: { plays: position.trick, winner: event.winner, points: event.points },
        tricks_won: add(position.tricks_won, [event.winner], 1),
        points: add(position.points, side, event.points),
        taken: position.taken.map((cards, seat) =>
          side.includes(seat) ? [...cards, ...event.taken] : cards,
        ),
      };
    }
    case "hand_over":
      return { ...position, totals: event.totals };
    case "game_over":
      return { ...betweenHands(position), phase: "over" };
    default:
      return position;
  }
}

/** The open trick or, until the next one is led, the one that was just taken. */
export const latestTrick = ({ trick, taking, last_trick }: Position) =>
  trick.length || !last_trick ? { plays: trick, winner: taking } : last_trick;

export const tricksPlayed = ({ tricks_won }: Position) =>
  tricks_won.reduce((sum, won) => sum + won);

/** Whether the player has yet to play a card of this hand. */
export const beforeFirstCard = (position: Position) =>
  !tricksPlayed(position) && !position.trick.some((play) => play.seat === PLAYER);
