/** Where the people in a lobby can move. Its seats are numbered the same for everybody. */
import { STANDARD_RULES } from "../../api/rules";
import { sideOf } from "../../board/model/seats";
import type { Table } from "./routes";

const isFree = (table: Table, seat: number) => table.seats[seat]?.kind === "open";

/** Where the host's "Move" takes someone. With partners that is always the other side. */
export function nextSeat(table: Table, seat: number): number {
  const next = (seat + 1) % table.seats.length;
  if (!table.rules.partners || isFree(table, next)) return next;
  return sideOf(table.rules, next).find((other) => isFree(table, other)) ?? next;
}

/**
 * Whether the player is offered a free seat. A rematch keeps its seats, and where four play alone
 * the lobby stays as plain as it can be.
 */
export function isOffered(table: Table, seat: number): boolean {
  if (table.you === null || !isFree(table, seat) || table.awaited.length) return false;
  if (table.rules.partners) return !sideOf(table.rules, table.you).includes(seat);
  return table.seats.length !== STANDARD_RULES.seats;
}

/** Whether the player may choose this seat's person as a partner, as their side has no free seat. */
export function canPairWith(table: Table, seat: number): boolean {
  if (table.you === null) return false;
  const side = sideOf(table.rules, seat);
  const full = side.every((each) => table.seats[each]?.kind === "person");
  return table.rules.partners && full && !side.includes(table.you) && !table.awaited.length;
}

/** The name of a seat's person: whoever is promised it, has it, or has left it to the computer. */
export const personAt = ({ latecomer, name }: Table["seats"][number]) => latecomer?.name ?? name;
