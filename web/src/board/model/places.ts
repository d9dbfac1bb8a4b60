/** Where each seat is drawn round the table. */

/** Each place's bearing from the middle of the table, in degrees clockwise from the far edge. */
const BEARINGS = {
  near: 180,
  "lower-left": -110,
  left: -90,
  "upper-left": -55,
  far: 0,
  "upper-right": 55,
  right: 90,
  "lower-right": 110,
};
export type Place = keyof typeof BEARINGS;

/** By the number of seats, their places clockwise from the player's. */
const PLACES: Record<number, Place[]> = {
  3: ["near", "left", "right"],
  4: ["near", "left", "far", "right"],
  5: ["near", "lower-left", "upper-left", "upper-right", "lower-right"],
  6: ["near", "lower-left", "upper-left", "far", "upper-right", "lower-right"],
};

export const placeOf = (seat: number, seats: number): Place => PLACES[seats]?.[seat] ?? "near";

export const bearingOf = (place: Place) => BEARINGS[place];

/** Whether two seats share each flank of the table. */
export const isCrowded = (seats: number) => seats > 4;

/** −1 on the left, 1 on the right, and 0 in between. */
export const flankOf = (place: Place) => (/left/.test(place) ? -1 : /right/.test(place) ? 1 : 0);
