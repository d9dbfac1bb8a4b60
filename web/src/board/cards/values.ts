/** The cards' point values under the rules in force, which a component hands down to its cards. */
import { getContext, setContext } from "svelte";
import { JACK_POINTS, USUAL_POINTS } from "../../api/rules";
import type { Rules } from "../../api/types";
import { formatNumber } from "../../ui/words/numbers";
import { t } from "../../ui/words/words.svelte";
import { cardName } from "./cards";

export type ValueRules = Pick<Rules, "values" | "jack_of_diamonds">;
type GetValueRules = () => ValueRules | undefined;

const KEY = Symbol("values");

export const setCardValues = (rules: GetValueRules) => setContext(KEY, rules);
export const getCardValues = (): GetValueRules => getContext(KEY) ?? (() => undefined);

export function pointsOf(card: string, rules?: ValueRules): number {
  const usual = card === "JD" && rules?.jack_of_diamonds ? JACK_POINTS : USUAL_POINTS[card];
  return rules?.values[card] ?? usual ?? 0;
}

/** A card's points, unless they are those of the standard rules. */
export function unusualPoints(card: string, rules?: ValueRules): number | undefined {
  const points = pointsOf(card, rules);
  return points === pointsOf(card) ? undefined : points;
}

/** "king of spades", or "king of spades (10 points)" where that is unusual. */
export function cardLabel(card: string, rules?: ValueRules): string {
  const points = unusualPoints(card, rules);
  if (points === undefined) return cardName(card);
  return t("card-worth", {
    card: cardName(card),
    count: Math.abs(points),
    points: formatNumber(points),
  });
}
