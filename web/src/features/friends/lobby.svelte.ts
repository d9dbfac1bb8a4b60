/** The table at which the player is waiting. It is followed even while its panel is closed. */
import { games } from "../../api/games";
import { whileAway } from "../../game/standIns";
import { table } from "../../game/table";
import { toast } from "../../ui/notices.svelte";
import { panels } from "../../ui/panels.svelte";
import { t } from "../../ui/words/words.svelte";
import { otherTables } from "./otherTables.svelte";
import { Feed } from "./feed";
import { tables, type Live, type Table } from "./routes";
import { seated } from "./seated.svelte";

export const hostOf = ({ seats, host }: Table) => seats[host ?? -1]?.name ?? "";

class Lobby {
  table = $state.raw<Table | null>(null);
  /** Its panel is open. */
  panelOpen = $state(false);
  #following = new AbortController();

  /** Goes to a table at which the player has a seat: to its lobby, or to its game. */
  async open(own: Table): Promise<void> {
    if (!own.game) return this.enter(own.id, own);
    if (seated.lobby === own.id) this.#following.abort();
    try {
      const state = await games.resume(own.game);
      table.open(state, { deal: !state.version });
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
    this.table = known;
    const onSeatLost = () => {
      this.#close();
      toast(t("friends-lobby.gone"));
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
      await tables.leave(id);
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

  #receive({ table: own, state }: Live): void {
    if (!state) {
      const [before, name] = [this.table && hostOf(this.table), hostOf(own)];
      const who = own.host === own.you ? "you" : "other";
      if (before && before !== name) toast(t("friends-lobby.new-host", { who, name }));
      this.table = own;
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
