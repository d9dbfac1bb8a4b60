import type { GameEvent, State } from "../api/types";

/** The host's events as they are shown, and two of the table's own. */
export type TableEvent =
  | GameEvent
  /** A game was put on the table: new, resumed, loaded, or taken back by an undo. */
  | { type: "open"; state: State }
  /** Everything has been shown, and the player can act. */
  | { type: "turn"; state: State };
