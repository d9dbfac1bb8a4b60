/** The player's tables other than the one on the screen, and what has become of them. */
import type { Schemas, State } from "../../api/types";
import { stillThere } from "../../game/standIns";
import { table } from "../../game/table";
import { hasJoinedTable, markJoinedTable } from "../../game/joinedTable";
import { isWatching } from "../../game/watching";
import { writeStored, readStored } from "../../ui/storage";
import { tables, type Table } from "./routes";
import { seated } from "./seated.svelte";

const NONE: Schemas["Tables"] = {
  tables: [],
  games: [],
  missed: [],
  given_away: null,
  promised: [],
  lasting: [],
};
/** The shared game last opened in this browser. Its seat may be given away while the page is shut. */
const LAST = "table";
/** The open games that the player does not want to be reminded of. */
const DISMISSED = "dismissed-tables";
export const POLL_INTERVAL = 10_000;

class OtherTables {
  /** The player has a seat in a lobby that this tab is not following. */
  onLobbyFound?: (waiting: Table) => Promise<void>;
  #own = $state.raw(NONE);
  #dismissed = $state.raw<unknown[]>([readStored(DISMISSED) ?? []].flat());
  #opened = "";
  #asked = 0;

  /** A game that others are playing, and the player has a seat in. */
  get open() {
    return this.#own.games.find(
      (game) =>
        game.id !== table.state?.id &&
        stillThere(game).length &&
        !this.#dismissed.includes(game.id),
    );
  }

  get missed() {
    return this.#own.missed.find((game) => game.id !== table.state?.id);
  }

  /** A game in which the player has a seat from the next deal. */
  get promised() {
    return this.#own.promised.find(({ id }) => id !== table.state?.id);
  }

  get givenAway() {
    return this.#own.given_away;
  }

  get any(): boolean {
    return Boolean(this.open || this.promised || this.missed || this.givenAway);
  }

  /** A game has been put on the table, or the player has been dealt into the one that is there. */
  opened(game: State): void {
    const { id, shared, phase } = game;
    const watching = isWatching(game);
    seated.watched = watching ? id : null;
    if (`${id} ${watching}` === this.#opened) return;
    this.#opened = `${id} ${watching}`;
    if (shared) markJoinedTable();
    if (shared && !watching && phase !== "over") {
      writeStored(LAST, id);
      this.#own = { ...this.#own, given_away: null };
      this.#keepDismissed(this.#dismissed.filter((other) => other !== id));
    }
    if (hasJoinedTable()) void this.refresh();
  }

  /** With no server the game on the table goes on, and this asks until one answers. */
  async refresh(): Promise<void> {
    const [asked, waitingAt] = [++this.#asked, seated.lobby];
    const own = await tables.own(String(readStored(LAST) ?? "")).catch(() => null);
    if (asked !== this.#asked) return;
    if (!own) {
      // A hidden tab asks when it is shown again.
      setTimeout(() => asked === this.#asked && !document.hidden && this.refresh(), POLL_INTERVAL);
      return;
    }
    this.#own = own;
    const [waiting] = own.tables;
    if (waiting && !waitingAt) await this.onLobbyFound?.(waiting);
  }

  dismissOpen(id: string): void {
    const still = this.#own.games.map((game) => game.id);
    this.#keepDismissed([...still.filter((other) => this.#dismissed.includes(other)), id]);
  }

  dismissMissed(id: string): void {
    this.#asked += 1;
    this.#own = { ...this.#own, missed: this.#own.missed.filter((game) => game.id !== id) };
    tables.ready(id).catch(() => undefined);
  }

  dismissGivenAway(): void {
    this.#asked += 1;
    this.#own = { ...this.#own, given_away: null };
    writeStored(LAST, null);
  }

  #keepDismissed(ids: unknown[]): void {
    writeStored(DISMISSED, (this.#dismissed = ids));
  }
}

export const otherTables = new OtherTables();
