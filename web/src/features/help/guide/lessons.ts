/** What the guide says at each moment of a hand. It tells what happens; the coach does the advising. */
import type { Position, State } from "../../../api/types";
import { tricksPlayed, beforeFirstCard } from "../../../board/model/position";
import { giver } from "../../../board/model/seats";
import { about, seatName } from "../../../game/names";
import { t, type Arguments } from "../../../ui/words/words.svelte";
import { sentences, theCard, type Lesson as Advice } from "../../coach";

const QUEEN = "QS";

export interface Lesson {
  topic: string;
  text: string;
  cards: string[];
}

export const lesson = (topic: string, args?: Arguments): Lesson => ({
  topic,
  text: t(`guide-says.${topic}`, args),
  cards: [],
});

const topCard = ({ trick, taking }: Position) => trick.find(({ seat }) => seat === taking)?.card;

/** What to explain before the player passes, and before their first card. */
export function explanations(state: State): Lesson[] {
  if (state.phase === "pass") return [lesson("goal"), lesson("tricks")];
  const name = seatName(giver(state));
  return beforeFirstCard(state) ? [lesson("received", { name })] : [];
}

/** The player is to pass or play: the coach's lesson, in a beginner's words. */
export function onTurn({ cards, duty, why }: Advice, state: State): Lesson {
  // No card is marked here, so no reason for one is given.
  if (state.can_finish) return { topic: "finish", text: t("guide-finish"), cards: [] };
  const reasons = sentences(why, ["guide-reason", "reason"]);
  return {
    topic: duty.reason,
    text: `${sentences([duty], ["guide-duty"])} ${reasons}`.trim(),
    cards,
  };
}

/** A whole trick is on the table. Its points are in the host's events, just after its last card. */
export function onTrick(position: Position, { events }: State): Lesson {
  const cards = position.trick.map(({ card }) => card);
  const plays = events.filter((event) => event.type === "play");
  const breaks = plays.some((play) => play.breaks_hearts && cards.includes(play.card));
  const closing = plays.find(({ card }) => card === cards.at(-1));
  const result = closing && events[events.indexOf(closing) + 1];
  const top = topCard(position) ?? "";
  return lesson("taken", {
    ...about(position.taking ?? 0),
    card: theCard(top),
    points: result?.type === "trick" ? result.points : 0,
    news: cards.includes(QUEEN) ? "queen" : breaks ? "broken" : "none",
  });
}

/** The rivals are playing, and the player has yet to. */
export function onWaiting(position: Position): Lesson | undefined {
  const leader = position.last_trick?.winner ?? position.leader;
  if (leader === null) return undefined;
  const args = { ...about(leader), trick: tricksPlayed(position) + 1 };
  return lesson(position.last_trick ? "next" : "first", args);
}
