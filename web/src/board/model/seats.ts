import { SEAT_COUNT } from "../../api/rules";
import type { Position } from "../../api/types";

/** The seats, clockwise from the player, who is drawn nearest. */
export const SEATS = [...Array(SEAT_COUNT).keys()];
export const PLAYER = 0;
export const ACROSS = 2;

/** The arguments of a message about a seat, which words the player's own differently. */
export const aboutSeat = (seat: number, name = "") => ({
  name,
  who: seat === PLAYER ? "you" : "rival",
});

/** The seats of a position, clockwise from the player. */
export const seatsOf = ({ totals }: Pick<Position, "totals">) => [...totals.keys()];

/** Who gets the player's pass, and who passes to the player. */
export const receiver = ({ pass_offset }: Position) => pass_offset;
export const giver = ({ pass_offset, totals }: Position) =>
  (totals.length - pass_offset) % totals.length;

/** From the middle of the table towards each seat. */
export const directionOf = (seat: number) => ({
  x: [0, -1, 0, 1][seat] ?? 0,
  y: [1, 0, -1, 0][seat] ?? 0,
});
