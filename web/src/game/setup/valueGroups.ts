/** What the cards are worth under a set of rules, gathered so that it is short to tell. */
import { DECK, suitCards, suitOf } from "../../board/cards/cards";
import { pointsOf, type ValueRules } from "../../board/cards/values";

const HEARTS = suitCards("H");

export interface GroupedValues {
  /** What most hearts are worth, or "rank" where they go from 2 to 14. */
  hearts: number | "rank";
  /** The hearts that are worth something else. */
  odd: string[];
  /** The cards of other suits that score. */
  others: string[];
}

export function groupValues(rules: ValueRules): GroupedValues {
  const points = HEARTS.map((card) => pointsOf(card, rules));
  const others = DECK.filter((card) => suitOf(card) !== "H" && pointsOf(card, rules));
  if (points.every((each, n) => each === n + 2)) return { hearts: "rank", odd: [], others };
  const times = (value: number) => points.filter((each) => each === value).length;
  const hearts = points.reduce((most, each) => (times(each) > times(most) ? each : most), 1);
  return { hearts, odd: HEARTS.filter((_, n) => points[n] !== hearts), others };
}

/** The cards that a moon must take. */
export const penaltyCards = (rules: ValueRules) => DECK.filter((card) => pointsOf(card, rules) > 0);

export const moonPoints = (rules: ValueRules) =>
  penaltyCards(rules).reduce((sum, card) => sum + pointsOf(card, rules), 0);
