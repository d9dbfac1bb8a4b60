/** What a board draws, and how each event changes it. Any `State` is a scene. */
import type { GameEvent, State } from "../../api/types";
import { PLAYER, SEATS } from "./seats";

export type Scene = Pick<
  State,
  | "phase"
  | "turn"
  | "hand"
  | "hand_number"
  | "pass_offset"
  | "passed"
  | "received"
  | "leader"
  | "trick"
  | "taking"
  | "last_trick"
  | "hearts_broken"
  | "held"
  | "tricks_won"
  | "points"
  | "totals"
  | "scores"
>;

const zeros = SEATS.map(() => 0);
const add = (counts: number[], seat: number, more: number) =>
  counts.map((count, each) => (each === seat ? count + more : count));

export const EMPTY: Scene = {
  phase: "play",
  turn: null,
  hand: [],
  hand_number: 1,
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
  totals: zeros,
  scores: [],
};

/** Between hands: no cards, and the score so far. */
export const cleared = ({ totals, scores, hand_number }: Scene): Scene => ({
  ...EMPTY,
  totals,
  scores,
  hand_number,
});

/** A card laid on the trick. The player's own is laid before the host answers, and only once. */
export function laid(scene: Scene, seat: number, card: string): Scene {
  if (scene.trick.some((play) => play.card === card)) return scene;
  return {
    ...scene,
    turn: scene.trick.length + 1 < SEATS.length ? (seat + 1) % SEATS.length : null,
    hand: scene.hand.filter((held) => held !== card),
    held: add(scene.held, seat, -1),
    trick: [...scene.trick, { seat, card }],
  };
}

/** The player's cards on their way to a rival. */
export const passing = (scene: Scene, passed: string[]): Scene => ({
  ...scene,
  passed,
  turn: null,
  hand: scene.hand.filter((card) => !passed.includes(card)),
});

export function after(scene: Scene, event: GameEvent): Scene {
  switch (event.type) {
    case "deal": {
      const { hand_number, pass_offset, leader, cards } = event;
      const phase = pass_offset ? "pass" : "play";
      const held = SEATS.map(() => cards.length);
      return { ...cleared(scene), hand_number, pass_offset, leader, phase, held, hand: cards };
    }
    case "pass": {
      const { passed, received, leader } = event;
      const hand = [...passing(scene, passed).hand, ...received];
      const held = SEATS.map(() => hand.length);
      return { ...scene, phase: "play", hand, held, passed, received, leader, turn: null };
    }
    case "play":
      return {
        ...laid(scene, event.seat, event.card),
        taking: event.taking,
        hearts_broken: scene.hearts_broken || event.breaks_hearts,
      };
    case "trick":
      return {
        ...scene,
        trick: [],
        taking: null,
        last_trick: { plays: scene.trick, winner: event.winner, points: event.points },
        tricks_won: add(scene.tricks_won, event.winner, 1),
        points: add(scene.points, event.winner, event.points),
      };
    case "hand_over":
      return { ...scene, totals: event.totals, scores: [...scene.scores, event.scores] };
    case "game_over":
      return { ...cleared(scene), phase: "over" };
    default:
      return scene;
  }
}

/** Whether the player has yet to play a card of this hand. */
export const untouched = (scene: Scene) =>
  scene.tricks_won.every((won) => !won) && !scene.trick.some((play) => play.seat === PLAYER);
