import type { Schemas } from "../../api/types";
import { t } from "../../ui/words/words.svelte";
import { explanation, moveName, sentences } from "../coach";

type Marked = Pick<Schemas["Solution"], "right" | "hint">;

/** The words before the advised move's cards, and after. A wrong answer is told why not. */
export function feedbackOn({ right, hint }: Marked, answer: string[]) {
  const given = hint.options.find(({ cards }) => cards.every((card) => answer.includes(card)));
  if (!right) return { headline: t("puzzle.wrong"), reason: sentences(given?.why ?? []) };
  const reason = explanation(hint);
  if (!given || given === hint.options[0]) return { headline: t("puzzle.right"), reason };
  const own = moveName(given.cards);
  return { headline: t(given.cost ? "puzzle.near" : "puzzle.equal", { own }), reason };
}
