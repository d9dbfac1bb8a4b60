/** One step of a finished hand, as the board is given it. */
import { EMPTY, type Scene } from "../../board/model/scene";
import type { Decision, Step, Steps } from "./routes";

/** With `blind`, only the cards that the seat to move had seen are face up. */
export function stepBoard(steps: Steps, step: Step, blind: boolean, decision?: Decision) {
  const { seat: mover, held, trick, taking, points } = step;
  const passing = step.trick_number === 0;
  const passed = passing ? [] : (steps.passes[mover] ?? []);
  const counts = held.map((cards) => cards.length);
  const scene: Scene = { ...EMPTY, turn: mover, held: counts, trick, taking, points };
  return {
    scene,
    open: held.map((cards, seat) =>
      cards.filter((card) => !blind || seat === mover || passed.includes(card)),
    ),
    selected: passing ? step.cards : [],
    highlighted: decision?.mistake ? decision.best : [],
    wrong: decision?.mistake ? step.cards[0] : undefined,
  };
}
