/** What the guide says at each moment of a hand under the standard rules, and the cards it means. */
import type { State } from "../../../api/types";
import { suitName, suitOf } from "../../../board/cards/cards";
import { PASS_SIZE } from "../../../board/model/choosing";
import { untouched, type Scene } from "../../../board/model/scene";
import { giver, receiver } from "../../../board/model/seats";
import { about, seatName } from "../../../game/names";
import { t, type Arguments } from "../../../ui/words/words.svelte";
import { byDanger, byRank, QUEEN, the, under } from "./reading";

export interface Lesson {
  topic: string;
  text: string;
  cards: string[];
}

export const lesson = (topic: string, args?: Arguments, ...cards: (string | undefined)[]) => ({
  topic,
  text: t(`guide-says.${topic}`, args),
  cards: cards.filter((card) => card !== undefined),
});

export const tricksPlayed = (scene: Scene) => scene.tricks_won.reduce((sum, won) => sum + won);

const topCard = ({ trick, taking }: Scene) => trick.find(({ seat }) => seat === taking)?.card;

function leading(state: State): Lesson {
  const safe = byRank(state.legal).find((card) => card !== QUEEN) ?? QUEEN;
  if (!tricksPlayed(state)) return lesson("open", {}, safe);
  return lesson(state.legal.length < state.hand.length ? "lead-unbroken" : "lead", {}, safe);
}

function following(state: State, top: string): Lesson {
  const { legal, trick, held } = state;
  const args = { suit: suitName(suitOf(top)), card: the(top) };
  const ducks = under(legal, top);
  const others = byRank(legal).filter((card) => card !== QUEEN);
  if (legal.length === 1) return lesson("only", args, ...legal);
  if (!tricksPlayed(state)) return lesson("follow-first", args, others.at(-1));
  if (ducks.includes(QUEEN)) return lesson("drop-queen", args, QUEEN);
  if (ducks.length) return lesson("duck", args, ducks.at(-1));
  const last = trick.length === held.length - 1;
  if (last) return lesson("must-take", args, others.at(-1));
  return lesson("may-take", args, others[0]);
}

function discarding(state: State, top: string): Lesson {
  const [worst] = byDanger(state.legal);
  const topic = worst === QUEEN ? "discard-queen" : "discard";
  const args = { suit: suitName(suitOf(top)) };
  return lesson(tricksPlayed(state) ? topic : "discard-first", args, worst);
}

/** What to explain before the player passes, and before their first card. */
export function explanations(state: State): Lesson[] {
  if (state.phase === "pass") return [lesson("goal"), lesson("tricks")];
  const name = seatName(giver(state.pass_offset));
  return untouched(state) ? [lesson("received", { name })] : [];
}

/** The player is to pass or play. */
export function onTurn(state: State): Lesson {
  if (state.phase === "pass") {
    const name = seatName(receiver(state.pass_offset));
    return lesson("pass", { name }, ...byDanger(state.hand).slice(0, PASS_SIZE));
  }
  if (state.can_finish) return lesson("finish");
  const top = topCard(state);
  if (!top) return leading(state);
  const follows = state.legal.some((card) => suitOf(card) === suitOf(top));
  return (follows ? following : discarding)(state, top);
}

/** A whole trick is on the table. Its points are in the host's events, just after its last card. */
export function onTrick(scene: Scene, { events }: State): Lesson {
  const cards = scene.trick.map(({ card }) => card);
  const plays = events.filter((event) => event.type === "play");
  const breaks = plays.some((play) => play.breaks_hearts && cards.includes(play.card));
  const closing = plays.find(({ card }) => card === cards.at(-1));
  const result = closing && events[events.indexOf(closing) + 1];
  const top = topCard(scene) ?? "";
  return lesson("taken", {
    ...about(scene.taking ?? 0),
    card: the(top),
    points: result?.type === "trick" ? result.points : 0,
    news: cards.includes(QUEEN) ? "queen" : breaks ? "broken" : "none",
  });
}

/** The rivals are playing, and the player has yet to. */
export function onWaiting(scene: Scene): Lesson | undefined {
  const leader = scene.last_trick?.winner ?? scene.leader;
  if (leader === null) return undefined;
  const args = { ...about(leader), trick: tricksPlayed(scene) + 1 };
  return lesson(scene.last_trick ? "next" : "first", args);
}
