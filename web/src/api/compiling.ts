/** A server's first search waits for its compiler, and the player is told why. */
import { connection } from "./transport.svelte";

const SEARCH_ROUTES = /\/(hint|lesson|moves|step|progress|par)$/;
const ASK_AFTER = 1500;

let compiled = false;

/** Asks the server whether it is compiling if `reply` is slow to come. */
export function showIfCompiling(url: string, reply: Promise<unknown>, ask: () => Promise<boolean>) {
  if (compiled || !SEARCH_ROUTES.test(url)) return;
  let [waiting, told] = [true, false];
  const timer = setTimeout(async () => {
    compiled = !(await ask().catch(() => false));
    told = waiting && !compiled;
    if (told) connection.compiling += 1;
  }, ASK_AFTER);
  const end = () => {
    waiting = false;
    clearTimeout(timer);
    if (told) connection.compiling -= 1;
  };
  reply.then(end, end);
}
