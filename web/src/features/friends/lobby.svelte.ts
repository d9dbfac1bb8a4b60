/** The table at which the player is waiting. It is followed even while its panel is closed. */
import { games } from "../../api/games";
import { table } from "../../game/table.svelte";
import { toast } from "../../ui/notices.svelte";
import { panels } from "../../ui/panels.svelte";
import { t } from "../../ui/words/words.svelte";
import { Feed } from "./feed";
import { tables, type Live, type Table } from "./routes";
import { seated } from "./seated.svelte";

class Lobby {
  table = $state.raw<Table | null>(null);
  #following = new AbortController();

  /** Goes to a table at which the player has a seat: to its lobby, or to its game. */
  async open(own: Table): Promise<void> {
    if (!own.game) return this.enter(own.id, own);
    if (seated.lobby === own.id) this.#following.abort();
    try {
      const state = await games.resume(own.game);
      table.open(state, { deal: !state.version });
    } finally {
      // Not sooner, or the open lobby would be blank while the game is fetched.
      if (seated.lobby === own.id) this.#stop();
    }
  }

  enter(id: string, known: Table | null = null): void {
    this.#stop();
    seated.lobby = id;
    this.table = known;
    const gone = () => {
      this.#close();
      toast(t("friends-lobby.gone"));
    };
    const follower = { cursor: () => 0, hear: (live: Live) => this.#hear(live), gone };
    new Feed(id, follower, this.#following.signal);
    void this.#show();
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

  /** Loaded first, so that it takes the place of the open panels in one step. */
  async #show(): Promise<void> {
    const { default: panel } = await import("./LobbyPanel.svelte");
    if (!seated.lobby) return;
    panels.closeAll();
    void panels.show(panel);
  }

  #hear({ table: own, state }: Live): void {
    if (!state) {
      this.table = own;
      return;
    }
    // Resumed rather than just shown, so that a reload opens it with offline play on too.
    this.open(own).catch(() => table.open(state));
  }

  #close(): void {
    this.#stop();
    panels.closeAll();
  }

  #stop(): void {
    this.#following.abort();
    this.#following = new AbortController();
    seated.lobby = this.table = null;
  }
}

export const lobby = new Lobby();
