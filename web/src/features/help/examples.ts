/** The cards in the tips' pictures. A tip has none where the cards' values would make it wrong. */
import { DECK, suitOf } from "../../board/cards/cards";
import { pointsOf, type ValueRules } from "../../board/cards/values";

export interface Example {
  /** Empty for a lead or a pass. */
  trick: string[];
  hand: string[];
  /** The cards to play or pass. */
  best: string[];
}

function example(trick: string, hand: string, best: string): Example {
  const cards = (text: string) => text.split(" ").filter(Boolean);
  return { trick: cards(trick), hand: cards(hand), best: cards(best) };
}

export function examples(rules: ValueRules & { pass_size: number }) {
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
  return {
    duck: inAPlainSuit("DC", "4- T-", "3- 9- K-", "9-"),
    pass: where(
      costly("QS", ...danger.slice(2)) && danger.every((card) => points(card) >= 0),
      example("", passing.join(" "), danger.join(" ")),
    ),
    void: where(costly("QS") && queenIsWorst, example("6C JC", "8D QS 5H", "QS")),
    queen: where(costly("QS") && plain("JS"), example("", "KC 7D 3S 8S JS", "JS")),
    high: inAPlainSuit("CD", "5- 9- 3-", "4- A-", "A-"),
    moon: where(costly("JH", "3H", "6H"), example("JH 3H 6H", "2H QH", "QH")),
    bonus: where(
      prize !== undefined && plain(`${two}`, `${six}`, `${ace}`),
      example(`${six} ${prize}`, `${two} ${ace}`, `${ace}`),
    ),
  };
}
