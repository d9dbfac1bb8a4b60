/** What a puzzle says once it is answered. */
import type { Schemas } from "../../api/types";
import { signed } from "../../ui/words/numbers";
import { list, t } from "../../ui/words/words.svelte";
import { explanation, moveName, sentences } from "../coach";

type Solution = Schemas["Solution"];
type Marked = Pick<Solution, "right" | "hint"> & Partial<Pick<Solution, "played">>;

/**
 * The words before the advised move's cards, and after. A reason need not name the move that it
 * answers, so the headline does: the wrong answer, or the mistake that the player made in the game.
 */
export function feedbackOn({ right, hint, played = [] }: Marked, answer: string[]) {
  const option = (move: string[]) =>
    hint.options.find(({ cards }) => cards.every((card) => move.includes(card)));
  const named = (move: string[]) => ({
    own: moveName(move),
    kind: move.length > 1 ? "pass" : "card",
  });
  const [given, mistake] = [option(answer), option(played)];
  if (!right) {
    return { headline: t("puzzle.wrong", named(answer)), reason: sentences(given?.why ?? []) };
  }
  const reason = mistake ? sentences(mistake.why) : explanation(hint);
  if (given && given !== hint.options[0]) {
    const own = moveName(given.cards);
    return { headline: t(given.cost ? "puzzle.near" : "puzzle.equal", { own }), reason };
  }
  return { headline: mistake ? t("puzzle.learnt", named(played)) : t("puzzle.right"), reason };
}

/** The small print under the reason. */
export function footnotes({ level, xp, achievements, right, returns }: Solution): string[] {
  const names = achievements.map(({ id }) => t(`achievement-${id}`));
  return [
    level ? t("puzzle.level", { difficulty: level.difficulty, rating: String(level.rating) }) : "",
    xp ? t("puzzle.xp", { xp }) : "",
    names.length ? `${t("achievements-new", { count: names.length })} ${list(names)}` : "",
    !right && returns ? t("puzzle.returns") : "",
  ].filter(Boolean);
}

/** How far an answer moved the player's rating, if it was rated. */
export const ratingChange = (solution?: Solution) =>
  solution && solution.change !== null ? signed(solution.change) : "";
