import type { Option } from "./routes";

/** The advised move, the player's and the best other, in the order that the host gave them. */
export function shortlist(options: Option[], played: string[]): Option[] {
  const own = findOption(options, played);
  const bestOther = options.slice(1).find((one) => one !== own);
  return options.filter((one, n) => !n || one === own || one === bestOther);
}

/** The cards of a pass may have been picked in any order. */
export const findOption = (options: Option[], played: string[]) =>
  options.find(
    ({ cards }) => cards.length === played.length && cards.every((card) => played.includes(card)),
  );
