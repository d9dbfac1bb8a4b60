/** The table at which the player is waiting, to play or to watch. It is followed even while its panel is closed. */
import { showError } from "../../api/refusal";
import { whileAway } from "../../game/standIns";
import { table } from "../../game/table";
import { toast } from "../../ui/notices.svelte";
import { panels } from "../../ui/panels.svelte";
import { t } from "../../ui/words/words.svelte";
import { otherTables } from "./otherTables.svelte";
import { Feed } from "./feed";
import { openGame } from "./openGame";
import { tables, type Live, type Table } from "./routes";
import { seated } from "./seated.svelte";

export const hostOf = ({ seats, host }: Table) => (host === null ? "" : (seats[host]?.name ?? ""));

class Lobby {
  table = $state.raw<Table | null>(null);
  /** When it starts by itself, if it does, on the clock of `performance.now()`. */
  startsAt = $state<number | null>(null);
  /** Its panel is open. */
  panelOpen = $state(false);
  #following = new AbortController();

  /** Goes to a table at which the player has a seat, or watches: to its lobby, or to its game. */
  async open(own: Table): Promise<void> {
    if (!own.game) return this.enter(own.id, own);
    if (seated.lobby === own.id) this.#following.abort();
    try {
      await openGame(own);
    } finally {
      // The lobby is cleared only now, or its panel would be blank while the game is fetched.
      if (seated.lobby === own.id) this.#stop();
    }
  }

  /** Follows a lobby, and shows it. */
  enter(id: string, known: Table | null = null): void {
    this.follow(id, known);
    void this.#show();
  }

  follow(id: string, known: Table | null): void {
    this.#stop();
    seated.lobby = id;
    this.#update(known);
    const onSeatLost = () => {
      const watched = this.table?.role === "watcher";
      this.#close();
      toast(t(watched ? "friends-watch.gone" : "friends-lobby.gone"));
    };
    const listener = {
      cursor: () => 0,
      onMessage: (live: Live) => this.#receive(live),
      onSeatLost,
    };
    new Feed(id, listener, this.#following.signal);
  }

  async leave(id: string): Promise<void> {
    const own = this.table;
    this.#close();
    try {
      await tables.leave(id, own?.role === "watcher" ? "watching" : "lobby");
    } catch (error) {
      this.enter(id, own);
      throw error;
    }
  }

  /** The panel is loaded before the others close, so that it replaces them in one step. */
  async #show(): Promise<void> {
    const { default: panel } = await import("./LobbyPanel.svelte");
    if (!seated.lobby) return;
    panels.closeAll();
    void panels.show(panel);
  }

  #update(own: Table | null): void {
    const seconds = own?.starts_in ?? null;
    this.table = own;
    this.startsAt = seconds === null ? null : performance.now() + seconds * 1000;
  }

  #receive({ table: own, state }: Live): void {
    if (!state) {
      const [before, name] = [this.table && hostOf(this.table), hostOf(own)];
      const who = own.host === own.you ? "you" : "other";
      if (before && name && before !== name) toast(t("friends-lobby.new-host", { who, name }));
      this.#update(own);
    } else if (!this.panelOpen && own.role === "watcher") {
      // The player has gone back to a game of their own, which is not taken off the table.
      this.#stop();
      const run = () => this.open(own).catch(showError);
      toast(t("friends-watch.started"), { label: t("friends-watch"), run });
    } else if (!this.panelOpen && whileAway(table.state) !== "waits") {
      // The player is in a game with other people. A strip offers the way to this one.
      this.#stop();
      void otherTables.refresh();
    } else {
      // The game is resumed rather than just shown, so that a reload opens it even with offline
      // play on.
      this.open(own).catch(() => table.open(state));
    }
  }

  #close(): void {
    if (this.panelOpen) panels.closeAll();
    this.#stop();
  }

  #stop(): void {
    this.#following.abort();
    this.#following = new AbortController();
    seated.lobby = this.table = null;
  }
}

export const lobby = new Lobby();
