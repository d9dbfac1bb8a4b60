/** A lifted card says "Tap again" until the player has played a few that way. */
import { settings } from "../../settings/settings.svelte";

const KEY = "tap-again";
const PLAYS_TO_LEARN = 3;

let plays = 0;

export const tapAgain = {
  get due(): boolean {
    return !settings.oneTap && !settings.seen.includes(KEY);
  },

  played(cards: string[], lifted: string[]): void {
    if (!this.due || cards.length > 1 || cards[0] !== lifted[0]) return;
    plays += 1;
    if (plays >= PLAYS_TO_LEARN) settings.seen.push(KEY);
  },
};
