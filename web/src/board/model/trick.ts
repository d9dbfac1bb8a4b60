/** How large the cards of a trick are, and where each seat's lies. */
import { CARD_SHAPE } from "./layout";
import { flankOf, isCrowded, placeOf, type Place } from "./places";

export interface TrickRoom {
  width: number;
  height: number;
  /** The widest that a card should be. */
  widest: number;
  /** The height that a name takes under a card, where five or six cards lie. */
  label: number;
}

export interface TrickLayout {
  card: number;
  /** From one column of cards to the next. */
  column: number;
  /** By seat, the centre of its card, from the middle of the room. */
  spots: { x: number; y: number }[];
}

/** From one column of cards to the next, and the width of all three, in cards. */
const COLUMN = 1.1;
const THREE_COLUMNS = 3.35;

/** Up to four cards. Where height is short the near one overlaps the far one, but for its corner. */
function cross(places: Place[], { width, height, widest }: TrickRoom): TrickLayout {
  const card = Math.floor(Math.min(widest, width / THREE_COLUMNS, height / CARD_SHAPE / 1.72));
  const rise = Math.min(card * CARD_SHAPE * 0.55, (height - card * CARD_SHAPE) / 2 - card * 0.07);
  const flanks = places.includes("far") ? 0 : -rise * 0.6;
  const spots = places.map((place) => ({
    x: flankOf(place) * card * COLUMN,
    y: place === "near" ? rise : place === "far" ? -rise : flanks,
  }));
  return { card, column: card * COLUMN, spots };
}

/** Five or six cards, none over another: a ring, which flattens into two rows as height runs out. */
function ring(places: Place[], { width, height, widest, label }: TrickRoom): TrickLayout {
  const tallest = height / 2 - label - 2;
  const card = Math.floor(Math.min(widest, width / THREE_COLUMNS, tallest / CARD_SHAPE));
  const row = Math.min(height / 2, card * CARD_SHAPE + label * 1.6);
  // Small cards move apart, so that a usual name still shows whole.
  const column = Math.max(card * COLUMN, Math.min(width / 3, label * 4));
  const reach = Math.min(row * 0.85, (height - row) / 2);
  const spots = places.map((place) => {
    const flank = flankOf(place);
    const down = /near|lower/.test(place) ? 1 : -1;
    // With nobody across, the two upper cards close the ring.
    const closing = flank && down < 0 && !places.includes("far");
    const y = flank ? (down * row) / 2 : down * reach;
    const lift = places.includes("far") || !flank ? 0 : reach - row / 2;
    return { x: flank * column * (closing ? 0.64 : 1), y: y - lift - label / 2 };
  });
  return { card, column, spots };
}

export function layOutTrick(seats: number, room: TrickRoom): TrickLayout {
  const places = Array.from({ length: seats }, (_, seat) => placeOf(seat, seats));
  return (isCrowded(seats) ? ring : cross)(places, room);
}
