/** The sizes of things on a screen, and the place of each card in the hand. */
import { DECKS, STANDARD_RULES } from "../../api/rules";
import { suitOf } from "../cards/cards";
import { isCrowded, type Place } from "./places";

export const CARD_SHAPE = 1.4;

const SCALES = { small: 0.87, normal: 1, large: 1.1, huge: 1.2 };
export type CardSize = keyof typeof SCALES;

const LONGEST_ROW = 8;
/** Cards are sized for a row of this many, and only a longer hand makes them smaller. */
const USUAL_HAND = 13;
const MARGIN = 6;
/** At least this much of a card's width stays uncovered, and so does its centre. */
const MIN_SHOWN = 0.54;
/** The upper rows show whole if that leaves this height for the rest of a phone's table. */
const REST_OF_TABLE = { usual: 405, crowded: 450 };
const MIN_ROW_SHOWN = 0.68;
/** A panel beside the cards is no larger than this, and leaves the trick at least this much. */
const PANEL = { width: 440, height: 340 };
const TRICK = { width: 184, height: 124 };

export interface Layout {
  /** The menu and the tools are in the table's corners, rather than in rows of their own. */
  wide: boolean;
  /** A wide screen with so little height that the seats lie flat. */
  short: boolean;
  /** There is no room at a seat for anything more. */
  cramped: boolean;
  /** There is room for labels and ornament. */
  roomy: boolean;
  /** The portrait of the seat across stands over its name plate, rather than beside it. */
  uprightAcross: boolean;
  /** The width of the score sheet beside the table, or 0. */
  side: number;
  /** How much larger than on a phone the seats and the words are. */
  unit: number;
  /** The largest font size that this table has room for, since it never scrolls. */
  largestText: number;
  card: number;
  /** The width of a card at the largest size. */
  hugeCard: number;
  lift: number;
  /** How many rows the hand has. */
  rows: number;
  /** From the top of one row to the top of the next, or 0 with one row. */
  rowStep: number;
  handWidth: number;
  handHeight: number;
  /** The height that an upright table can give to strips before the seat across must lie flat. */
  forStrips: number;
  /** The most that strips can take while the seats stay whole. */
  mostForStrips: number;
  /** The room for a panel beside the cards, in the top right corner. */
  panel: { width: number; height: number };
  /** Such a panel is open, and leaves room for the hand and the trick alone. */
  cardsOnly: boolean;
}

/** Roughly the height that larger words take from the seats. */
const FOR_WORDS = { normal: 0, large: 45, huge: 90 };

/** What takes room from the seats. None of it changes the hand, so no card moves under a finger. */
export interface Crowding {
  /** The height of the notices above the table. */
  notices: number;
  textSize: keyof typeof FOR_WORDS;
  /** A panel is open beside the cards. */
  panel?: boolean;
}

export function layoutFor(
  width: number,
  height: number,
  size: CardSize,
  { notices, textSize, panel = false }: Crowding = { notices: 0, textSize: "normal" },
  seats = STANDARD_RULES.seats,
): Layout {
  const crowded = isCrowded(seats);
  const dealt = DECKS[seats]?.handSize ?? USUAL_HAND;
  const wide = width >= 540 && width >= height;
  const sided = wide && width >= 1100 && height >= 560;
  const side = sided ? Math.round(width * (crowded ? 0.25 : 0.22)) : 0;
  const fit = wide
    ? Math.min((width - side) / 700, height / 500)
    : Math.min(width / 400, height / 660);
  const unit = Math.max(1, fit);
  const rows = width > height ? 1 : Math.max(2, Math.ceil(dealt / LONGEST_ROW));
  const handWidth = width - side - 12 * unit;
  const widestOf = (cards: number) =>
    handWidth / (1 + MIN_SHOWN * ((rows > 1 ? LONGEST_ROW : cards) - 1));
  const wanted =
    rows > 1
      ? Math.max(54, height * 0.094)
      : Math.max(Math.min(64, height * 0.178), height * 0.139);
  const normal = Math.min(wanted, widestOf(USUAL_HAND) / SCALES.huge);
  const sized = (scale: number) => Math.round(Math.min(normal * scale, widestOf(dealt)));
  const card = sized(SCALES[size]);
  const hugeCard = sized(SCALES.huge);
  const lift = Math.round(card * 0.2);
  const tall = card * CARD_SHAPE;
  const spare = height - REST_OF_TABLE[crowded ? "crowded" : "usual"] * unit - lift - tall;
  const shown = spare > tall * (rows - 1) ? tall + 4 : tall * MIN_ROW_SHOWN;
  const rowStep = rows > 1 ? Math.round(shown) : 0;
  const handHeight = Math.ceil(lift + rowStep * (rows - 1) + tall + (rows > 1 ? 4 : 0));
  const free = height - notices;
  const short = wide && free - FOR_WORDS[textSize] < 440;
  const uprightAcross = !wide && !crowded && free - FOR_WORDS[textSize] > 600;
  const roomy = unit > 1.25;
  const aboveHand = free - handHeight - 6 * unit;
  const panelRoom = wide
    ? { width: Math.min(PANEL.width, width - TRICK.width), height: aboveHand }
    : { width, height: Math.min(PANEL.height * unit, aboveHand - TRICK.height) };
  return {
    wide,
    short,
    cramped: wide ? free - FOR_WORDS[textSize] < 560 : !uprightAcross,
    roomy,
    uprightAcross,
    side,
    unit,
    largestText: largestText(wide, width, free) * unit,
    card,
    hugeCard,
    lift,
    rows,
    rowStep,
    handWidth,
    handHeight,
    forStrips: free - FOR_WORDS[textSize] - 570 * unit,
    mostForStrips: free - FOR_WORDS[textSize] / 2 - (wide ? handHeight + 170 * unit : 485 * unit),
    panel: side ? { width: side, height: free } : panelRoom,
    cardsOnly: panel && !side,
  };
}

/** The same layout under strips of this height. */
export function underStrips(layout: Layout, height: number): Layout {
  if (!layout.uprightAcross || height <= Math.max(0, layout.forStrips)) return layout;
  return { ...layout, uprightAcross: false };
}

/** Whether the portrait at a place stands over its name plate, rather than beside it. */
export function isUpright({ wide, short, uprightAcross }: Layout, place: Place): boolean {
  if (place === "left" || place === "right") return !short;
  return place === "far" ? uprightAcross : place !== "near" && !wide;
}

function largestText(wide: boolean, width: number, height: number): number {
  if (wide && height < 320) return 13.5;
  const cramped = wide ? width < 620 || height < 340 : width < 350 || height < 560;
  return cramped ? 15 : 17.2;
}

/** Every way to cut cards into this many rows between suits, with `most` in a row at most. */
function cutsBetweenSuits(sorted: string[], rows: number, most: number): string[][][] {
  if (rows === 1) return sorted.length <= most ? [[sorted]] : [];
  return [...sorted.keys()]
    .filter((at) => at > 0 && at <= most)
    .filter((at) => suitOf(sorted[at - 1] ?? "") !== suitOf(sorted[at] ?? ""))
    .flatMap((at) =>
      cutsBetweenSuits(sorted.slice(at), rows - 1, most).map((rest) => [
        sorted.slice(0, at),
        ...rest,
      ]),
    );
}

/**
 * The cards of each row, from the top. The breaks fall between suits if that leaves no row too
 * long. A hand that has grown short leaves the upper rows empty.
 */
export function breakIntoRows(sorted: string[], rows: number): string[][] {
  if (rows === 1) return [sorted];
  if (sorted.length <= (LONGEST_ROW - 1) * (rows - 1))
    return [[], ...breakIntoRows(sorted, rows - 1)];
  const longest = (cut: string[][]) => Math.max(...cut.map((row) => row.length));
  // A third row is there to keep the cards wide enough to tap.
  const most = rows > 2 ? LONGEST_ROW - 1 : LONGEST_ROW;
  const [evenest] = cutsBetweenSuits(sorted, rows, most).sort((a, b) => longest(a) - longest(b));
  const each = Math.ceil(sorted.length / rows);
  return evenest ?? Array.from({ length: rows }, (_, n) => sorted.slice(n * each, (n + 1) * each));
}

/** Each card's top left corner, from the middle of the hand's top edge. */
export function placeCards(sorted: string[], rows: string[][], layout: Layout) {
  const { card: width, handWidth, lift, rowStep, unit } = layout;
  const lines = rows.map((row) => sorted.filter((card) => row.includes(card)));
  const loosest = width * (unit > 1.2 ? 0.72 : 0.86);
  return lines.flatMap((line, row) => {
    const filling = (handWidth - MARGIN - width) / Math.max(1, line.length - 1);
    const step = Math.floor(Math.max(width * MIN_SHOWN, Math.min(loosest, filling)));
    return line.map((card, at) => ({
      card,
      x: Math.round(at * step - (width + step * (line.length - 1)) / 2),
      y: lift + row * rowStep,
    }));
  });
}
