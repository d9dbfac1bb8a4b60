import type { Games } from "../../api/games";
import type { Settings } from "../../settings/choices";
import type { Question } from "../../ui/confirm";
import type { JsonStorage } from "../../ui/storage";
import type { Feature } from "../features";
import type { Clock } from "./clock";

/** All that a table is made from. None of it needs a browser, so a test can supply its own. */
export interface Dependencies {
  games: Games;
  /** The player, with the id of the game that they last played. */
  loadPlayer: () => Promise<{ game: string | null }>;
  clock: Clock;
  settings: Settings;
  features: Pick<Feature, "listen" | "allow">[];
  storage: JsonStorage;
  ui: {
    toast: (text: string) => void;
    announce: (text: string) => void;
    confirm: (question: Question) => Promise<boolean>;
    /** Starts to fade any open panels out, and tells whether there are some. */
    fadePanels: () => boolean;
    closePanels: () => void;
  };
}
