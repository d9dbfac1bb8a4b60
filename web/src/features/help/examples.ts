/** The cards in the help's pictures. A tip has none where the cards' values would make it wrong. */
import { DECKS } from "../../api/rules";
import { DECK, suitCards, suitOf } from "../../board/cards/cards";
import { pointsOf, type ValueRules } from "../../board/cards/values";

export interface Example {
  /** Empty for a lead or a pass. */
  trick: string[];
  hand: string[];
  /** The cards to play or pass. */
  best: string[];
}

type TableRules = { seats: number };

const split = (text: string) => text.split(" ").filter(Boolean);

/** One picture's cards. A card that the table leaves out gives way to its suit's lowest spare one. */
function dealtAt({ seats }: TableRules, ...parts: string[]): string[][] {
  const leftOut = DECKS[seats]?.leftOut ?? [];
  const used = new Set([...leftOut, ...parts.flatMap(split)]);
  const dealt = (card: string) => {
    if (!leftOut.includes(card)) return card;
    const spare = suitCards(suitOf(card)).find((other) => !used.has(other)) ?? card;
    used.add(spare);
    return spare;
  };
  return parts.map((part) => split(part).map(dealt));
}

const first = (count: number, cards: string) => split(cards).slice(0, count).join(" ");

/** The cards in the pictures of "How to play" that depend on the table. */
export function ruleExamples(rules: TableRules) {
  const dealt = (cards: string) => dealtAt(rules, cards).flat().join(" ");
  // Three cards of each pictured trick are the same at every table.
  const more = rules.seats - 3;
  return {
    kept: dealt("3C 8D"),
    following: dealt("5C 3D QD 8S JH"),
    opening: DECKS[rules.seats]?.lowestClub ?? "",
    lowerClubs: first(more, "4C 9C 6C"),
    laterSpades: first(more, "3S 8S 6S"),
  };
}

export function examples(rules: ValueRules & TableRules & { pass_size: number }) {
  function example(table: string, held: string, best: string): Example {
    const [trick = [], hand = []] = dealtAt(rules, table, held);
    return { trick, hand, best: split(best) };
  }
  const allButOne = (cards: string) => first(rules.seats - 1, cards);
  const points = (card: string) => pointsOf(card, rules);
  const plain = (...cards: string[]) => cards.every((card) => !points(card));
  const costly = (...cards: string[]) => cards.every((card) => points(card) > 0);
  const where = (right: boolean, shown: Example) => (right ? shown : undefined);

  /** The example in the first of `suits` where none of its cards scores. A dash marks the suit. */
  const inAPlainSuit = (suits: string, ...parts: [string, string, string]) =>
    [...suits]
      .map((suit) => example(...(parts.map((part) => part.replaceAll("-", suit)) as typeof parts)))
      .find(({ trick, hand }) => plain(...trick, ...hand));

  const danger = ["AS", "KS", "AH", "KH", "QH"].slice(0, rules.pass_size);
  const passing = ["9D", "4S", "KS", "AS", "3H", ...danger.slice(2).reverse()];
  const queenIsWorst = ["8D", "5H"].every((card) => points(card) < points("QS"));
  // The picture has a lower card led, and the ace to take the trick with.
  const prize = DECK.find((card) => points(card) < 0 && !"26A".includes(card[0] ?? ""));
  const [two, six, ace] = [..."26A"].map((rank) => rank + suitOf(prize ?? "JD"));
  const hearts = allButOne("JH 3H 6H 9H 4H");
  const bonus = example(`${six} ${prize}`, `${two} ${ace}`, `${ace}`);
  return {
    // The player is not last here, or a trick with no points would be better taken.
    duck: inAPlainSuit("DC", rules.seats > 3 ? "4- T-" : "T-", "3- 9- K-", "9-"),
    pass: where(
      costly("QS", ...danger.slice(2)) && danger.every((card) => points(card) >= 0),
      example("", passing.join(" "), danger.join(" ")),
    ),
    void: where(costly("QS") && queenIsWorst, example("6C JC", "8D QS 5H", "QS")),
    queen: where(costly("QS") && plain("JS"), example("", "KC 7D 3S 8S JS", "JS")),
    high: inAPlainSuit("CD", allButOne("5- 9- 3- 8- J-"), "4- A-", "A-"),
    moon: where(costly(...split(hearts)), example(hearts, "2H QH", "QH")),
    bonus: where(prize !== undefined && plain(`${six}`, ...bonus.hand), bonus),
  };
}
