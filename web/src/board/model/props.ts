/** What a board is given. It reads nothing else, so a page can hold as many as it likes. */
import type { GameEvent, Position, Rules } from "../../api/types";
import type { SortOrder } from "../cards/cards";
import type { Belief } from "./beliefs";
import type { Layout } from "./layout";

export interface Look {
  sort: SortOrder;
  /** The scores on a seat's name plate. */
  scoreboard: "both" | "totals" | "hand" | "none";
  /** On a touch screen a card is played without being lifted first. */
  oneTap: boolean;
}

/** What is being animated. Each `at` is a start time, on the clock of `performance.now()`. */
export interface Motion {
  /** The cards are drawn afresh when this changes. */
  round: number;
  /** The event being shown, which tells how cards come and go. */
  event: GameEvent | null;
  /** The next card to be played. It is built ahead, and flies on time however busy the page is. */
  coming: { seat: number; card: string; at: number } | null;
  /** The trick's cards go to their winner, now or soon. */
  gathering: { winner: number; at: number } | null;
  /** The seat whose move is taking a while to choose. */
  thinking: number | null;
  /** If true, a card that joins the trick flies there. If false, it simply appears. */
  playing: boolean;
  /** Milliseconds that one card travels, and that a deal lasts. With 0, things jump. */
  travel: number;
  deal: number;
}

export const NO_MOTION: Motion = {
  round: 0,
  event: null,
  coming: null,
  gathering: null,
  thinking: null,
  playing: false,
  travel: 0,
  deal: 0,
};

/** What is shown of other people. The lists are by seat. */
export interface People {
  /** The seats that glow besides the position's `turn`, as in a pass. */
  awaited: number[];
  /** Takes the place of the pass's button once the player has passed. */
  waiting: string;
  tags: ({ text: string; urgent?: boolean } | undefined)[];
  speech: (string | undefined)[];
  /** How many are watching. */
  watchers: number;
}

export const NO_PEOPLE: People = { awaited: [], waiting: "", tags: [], speech: [], watchers: 0 };

export interface BoardProps {
  position: Position;
  /** For the size of the pass, and the values that cards show. */
  rules: Rules;
  /** By seat. */
  names: string[];
  people: People;
  /** The nearest seat is somebody else's, and no hand is drawn. */
  watching: boolean;
  look: Look;
  /** The sizes, from `layoutFor`. */
  layout: Layout;
  motion: Motion;
  /** The game's id. A card stays in its row of the hand until this or the hand's number changes. */
  id: string;
  /** The cards that the player may choose, or null while the board is not waiting for them. */
  legal: string[] | null;
  /** The lifted card, or those picked to pass. */
  selected: string[];
  /** Cards that glow, as advice. */
  highlighted: string[];
  /** What the coach believes of the rivals' cards, drawn by their seats. */
  beliefs: Belief[];
  /** A lifted card that can be played says that another tap plays it. */
  tapAgain: boolean;
  onselect: (cards: string[]) => void;
  /** The player passes their cards, or plays one. */
  onmove: (cards: string[]) => void;
  /** The player chose a card that is not legal, or one too many to pass. */
  onrefuse: (card: string) => void;
}
