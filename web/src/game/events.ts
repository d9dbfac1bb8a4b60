import type { GameEvent, State } from "../api/types";

/** The host's events as they are shown, and three of the table's own. */
export type TableEvent =
  | GameEvent
  /** A game was put on the table: new, resumed, loaded, or taken back by an undo. */
  | { type: "open"; state: State }
  /** The player's cards have just left the hand; the host has yet to answer. */
  | { type: "move"; cards: string[] }
  /** Everything has been shown, and the player can act. */
  | { type: "turn"; state: State };
