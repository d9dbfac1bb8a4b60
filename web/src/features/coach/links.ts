/** Challenge links. The code is in the hash, so it reaches no log and suits a static site. */
import { explain, Refusal } from "../../api/refusal";
import type { State } from "../../api/types";
import { table } from "../../game/table";
import { coach } from "./routes";

const HASH_PREFIX = "#challenge=";
const LONGEST_CODE = 400;

export const linkTo = (code: string) => new URL(`.${HASH_PREFIX}${code}`, location.href).href;

/** Opens the challenge in a link or a bare code. Throws a refusal. */
export async function openChallenge(text: string): Promise<void> {
  const code = text.split(HASH_PREFIX).at(-1) ?? "";
  openSingleHand(await coach.accept([...code].slice(0, LONGEST_CODE).join("")));
}

/** Opens a game of one hand. The deal is not animated if the player has already moved in it. */
export const openSingleHand = (game: State) => table.open(game, { deal: game.version === 0 });

export async function followLink(onProblem: (words: string) => unknown): Promise<void> {
  const { hash } = location;
  if (!hash.startsWith(HASH_PREFIX.slice(0, -1))) return;
  const address = (ending: string) => location.pathname + location.search + ending;
  // Without this, a reload would open the challenge again.
  history.replaceState(history.state, "", address(""));
  try {
    await openChallenge(hash);
  } catch (error) {
    if (!(error instanceof Refusal)) history.replaceState(history.state, "", address(hash));
    onProblem(explain(error));
  }
}
