/** What the coach believes of a rival's cards, as the marks that a board draws by their seat. */
import type { Schemas } from "../../api/types";
import { t } from "../../ui/words/words.svelte";
import { suitName, suitOf } from "../cards/cards";

export type Belief = Schemas["RivalBelief"];

export interface Mark {
  about: "queen" | "suits" | "moon";
  /** Names the sentence of the legend that explains it. */
  legend: (typeof LEGENDS)[number];
  /** It follows from the cards, and is no guess. */
  certain: boolean;
  /** The few words that are drawn, and the suits whose pips follow them. */
  text: string;
  suits: string[];
  /** All of it in words, for a screen reader. */
  said: string;
  /** Beside the real cards: whether a guess at a suit was right. */
  right?: boolean;
}

/** The least obvious come first, since a small screen drops the last. */
const LEGENDS = ["short", "none", "moon", "queen-guess", "queen", "void"] as const;
const QUEEN = "QS";
const SHORT_KINDS = ["void", "none", "short"] as const;

function queenMark(chance: number, tenths: number, held?: string[]): Mark {
  const kind = chance === 1 ? "has" : chance === 0 ? "lacks" : "guess";
  const words = { kind, tenths };
  const mark: Mark = {
    about: "queen",
    legend: kind === "guess" ? "queen-guess" : "queen",
    certain: kind !== "guess",
    text: t("belief-queen", words),
    suits: [],
    said: t("belief-queen.said", words),
  };
  if (mark.certain || !held?.includes(QUEEN)) return mark;
  const had = t("belief-queen.held");
  return { ...mark, text: `${mark.text}: ${had}`, said: `${mark.said} (${had})` };
}

function suitsMark(kind: (typeof SHORT_KINDS)[number], suits: string[]): Mark {
  return {
    about: "suits",
    legend: kind,
    certain: kind === "void",
    text: t("belief-suits", { kind }),
    suits,
    said: suits.map((suit) => t("belief-suits.said", { kind, suit: suitName(suit) })).join("; "),
  };
}

function checkedMark(kind: "none" | "short", suit: string, held: string[]): Mark {
  const mark = suitsMark(kind, [suit]);
  const count = held.filter((card) => suitOf(card) === suit).length;
  const right = count <= (kind === "none" ? 0 : 1);
  const outcome = t("belief-suits.held", { right: right ? "yes" : "no", count });
  return { ...mark, right, said: `${mark.said} (${outcome})` };
}

/** With `held`, the rival's real cards, each guess also says how it turned out. */
export function marksOf(belief: Belief, held?: string[]): Mark[] {
  const { queen, queen_tenths, short, may_be_shooting } = belief;
  const kindOf = (none: number) => (none === 1 ? "void" : none > 0.5 ? "none" : "short");
  const marks = queen === null ? [] : [queenMark(queen, queen_tenths, held)];
  for (const kind of SHORT_KINDS) {
    const suits = short.filter(({ none }) => kindOf(none) === kind).map(({ suit }) => suit);
    if (held && kind !== "void") marks.push(...suits.map((suit) => checkedMark(kind, suit, held)));
    else if (suits.length) marks.push(suitsMark(kind, suits));
  }
  if (may_be_shooting) {
    const [text, said] = [t("belief-moon"), t("belief-moon.said")];
    marks.push({ about: "moon", legend: "moon", certain: false, text, suits: [], said });
  }
  return marks;
}

/** What these marks mean, and no others. */
export const legendOf = (marks: Mark[]) =>
  LEGENDS.filter((kind) => marks.some(({ legend }) => legend === kind))
    .map((kind) => t(`belief-legend.${kind}`))
    .join(" ");

/** "Lola: has the queen of spades; has no clubs.", or nothing if there are no marks. */
export const sayMarks = (name: string, marks: Mark[]) =>
  marks.length ? `${name}: ${marks.map(({ said }) => said).join("; ")}.` : "";
