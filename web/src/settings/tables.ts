/** The tables that a game can be played at. A table goes with any preset or set of rules. */
import { DECKS } from "../api/rules";
import type { Rules } from "../api/types";

export type Seating = Pick<Rules, "seats" | "partners">;

/** In the order to offer them. */
export const TABLES = {
  three: { seats: 3, partners: false },
  four: { seats: 4, partners: false },
  five: { seats: 5, partners: false },
  six: { seats: 6, partners: false },
  partners: { seats: 4, partners: true },
} satisfies Record<string, Seating>;
export type TableName = keyof typeof TABLES;

/** A seating that no table has is taken for the usual one. */
export const tableOf = ({ seats, partners }: Seating): TableName =>
  (Object.keys(TABLES) as TableName[]).find(
    (name) => TABLES[name].seats === seats && TABLES[name].partners === partners,
  ) ?? "four";

export const atTable = (rules: Rules, { seats, partners }: Seating): Rules => ({
  ...rules,
  seats,
  partners,
});

export const atUsualTable = (rules: Rules) => atTable(rules, TABLES.four);

export const isLeftOut = (card: string, { seats }: Seating) =>
  DECKS[seats]?.leftOut.includes(card) ?? false;

/** A cycle of passes as it is played. With an odd number of seats, nobody sits across. */
export const playable = (cycle: Rules["pass_cycle"], { seats }: Seating) =>
  cycle.filter((to) => to !== "across" || seats % 2 === 0);

/** Whether rules that can be played at four seats can be played at their own table. */
export const fitsTable = (rules: Rules) =>
  playable(rules.pass_cycle, rules).length > 0 &&
  !Object.keys(rules.values).some((card) => isLeftOut(card, rules));
