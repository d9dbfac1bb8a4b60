import { SEAT_COUNTS } from "../../api/rules";
import type { Position } from "../../api/types";

/** The seats of the largest table, clockwise from the player, who is drawn nearest. */
export const EVERY_SEAT = [...Array(SEAT_COUNTS.max).keys()];
export const PLAYER = 0;
/** At four seats, the one across from the player: their partner, if they have one. */
export const ACROSS = 2;

type Seated = Pick<Position, "totals" | "partners">;

/** For someone who is watching, the nearest seat is somebody else's too. */
export const isOwn = (seat: number, watching: boolean) => seat === PLAYER && !watching;

/** The arguments of a message about a seat, which words the player's own differently. */
export const aboutSeat = (seat: number, name = "", watching = false) => ({
  name,
  who: isOwn(seat, watching) ? "you" : "rival",
});

/** The seats of a position, clockwise from the player. */
export const seatsOf = ({ totals }: Pick<Position, "totals">) => [...totals.keys()];

/** The seat and any partner, in seat order. They are scored together. */
export const sideOf = ({ partners }: Pick<Position, "partners">, seat: number) =>
  partners ? [seat % 2, (seat % 2) + 2] : [seat];

/** The first seat of each side, whose figures are the side's. Alone, every seat is a side. */
export const firstOfEachSide = (table: Seated) =>
  seatsOf(table).filter((seat) => sideOf(table, seat)[0] === seat);

/** Names the colour that a seat shares with its partner, as `data-pair` in the styles. */
export const pairOf = (table: Pick<Position, "partners">, seat: number) =>
  table.partners ? (sideOf(table, seat).includes(PLAYER) ? "ours" : "theirs") : undefined;

/** Who gets the player's pass, and who passes to the player. */
export const receiver = ({ pass_offset }: Position) => pass_offset;
export const giver = ({ pass_offset, totals }: Position) =>
  (totals.length - pass_offset) % totals.length;
