/** The link that opens Today. It names no day, so it opens the receiver's own. */
import { panels } from "../../ui/panels.svelte";

export const TODAY_HASH = "#today";

export function followLink(): void {
  if (!location.hash.startsWith(TODAY_HASH)) return;
  // Without this, a reload would open the panel again.
  history.replaceState(history.state, "", location.pathname + location.search);
  void panels.open("today");
}
