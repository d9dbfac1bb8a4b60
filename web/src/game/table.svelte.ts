/** The game on the table: what the page and its features may read, and ask for. */
import { games } from "../api/games";
import { complain, Refusal } from "../api/refusal";
import { withRetry } from "../api/retry";
import type { GameEvent, NewGame, State } from "../api/types";
import { cleared, EMPTY, passing } from "../board/model/scene";
import { PLAYER } from "../board/model/seats";
import { settings } from "../settings/settings.svelte";
import { confirm } from "../ui/confirm";
import { announce, toast } from "../ui/notices.svelte";
import { panels } from "../ui/panels.svelte";
import { t } from "../ui/words/words.svelte";
import { dealGame } from "./dealing";
import { owe, owedEnding, oweNothing } from "./endings";
import { features } from "./features";
import { lastGame, noteGame } from "./lastGame";
import { keepPicks, keptPicks } from "./picks";
import { Stage, type Listener } from "./stage.svelte";

const GONE = 404;
/** With so many events of a shared game waiting, they are shown in a hurry, or not at all. */
const BEHIND = { hurry: 12, skip: 200 };

class Table {
  /** The host's latest word. While events are being shown it is ahead of `stage.scene`. */
  state = $state.raw<State | null>(null);
  /** A move is on its way, or its events are being shown. */
  busy = $state(false);
  /** The lifted card, or those picked to pass. */
  selected = $state.raw<string[]>([]);
  /** Cards of the hand that glow until the next move. */
  highlighted = $state.raw<string[]>([]);
  /** The game was opened in the middle, and the player has not moved since. */
  resumed = $state(false);
  /** No game could be opened at all. */
  stuck = $state(false);
  readonly stage = new Stage();

  /** In a shared game: the events that have yet to be shown. */
  #heard: GameEvent[] = [];
  /** The version that the player's latest move has, and whether that is all that is awaited. */
  #own = { version: 0, awaited: false };

  constructor() {
    // These follow a summary once it is dismissed. A result is dismissed by opening another game.
    this.listen(({ type }) => {
      const dismissed = type === "deal" || type === "game_over";
      if (dismissed && this.state) owe(this.state.id, this.stage.scene.scores.length);
    });
  }

  /** The table shows `state`, and waits for the player. */
  get myTurn(): boolean {
    return !this.busy && this.state?.turn === PLAYER;
  }

  get canUndo(): boolean {
    return this.myTurn && Boolean(this.state?.can_undo);
  }

  /** Hears each event as it is shown. Gives the way to stop. */
  listen(listener: Listener): () => void {
    return this.stage.listen(listener);
  }

  select(cards: string[]): void {
    this.selected = cards;
    if (this.state) keepPicks(this.state, cards);
  }

  highlight(cards: string[]): void {
    this.highlighted = cards;
  }

  /** Puts a game on the table, and closes the panels. With `deal`, its opening is animated. */
  open(state: State, { deal = false } = {}): void {
    panels.closeAll();
    this.#place(state, deal && state.events[0]?.type === "deal");
    this.resumed = !deal;
  }

  /** Starts a game: casual, with the last level and rules, unless told. Throws a refusal. */
  async newGame(wish: Partial<NewGame> = {}): Promise<void> {
    this.open(await dealGame(wish), { deal: true });
  }

  /** Opens the game last played, or else a new one. */
  async resume(): Promise<void> {
    await this.#guarded(async (signal) => {
      const last = await withRetry(lastGame, signal);
      const state = last ?? (await withRetry(dealGame, signal));
      signal.throwIfAborted();
      this.#place(state, !last);
      this.resumed = Boolean(last);
    });
  }

  /** Reads the game again, after something other than a move has changed it, such as help. */
  async refresh(): Promise<void> {
    const before = this.state;
    if (!before) return;
    const state = await games.read(before.id);
    if (this.state !== before || state.shared) return;
    if (state.version === before.version && state.phase === before.phase) this.state = state;
    else if (!this.busy) this.#place(state, false);
  }

  /**
   * Takes a later state of the shared game on the table, whose events follow the last one's.
   * The player's own moves come this way too, so that all are shown once and in order.
   */
  hear(state: State): void {
    const hadTurn = this.myTurn;
    this.state = state;
    this.#heard.push(...state.events);
    if (state.events.length) this.resumed = false;
    if (this.#heard.length > BEHIND.skip || state.given_up) return this.#place(state, false);
    if (this.busy && !this.#own.awaited) return;
    this.#own.awaited = false;
    if (this.busy || state.events.length) void this.#guarded(() => this.#show(state, []));
    else this.#settle(state, hadTurn);
  }

  /** A feature found that the game on the table cannot go on as it is. */
  fail(error: unknown): Promise<void> {
    return this.#recover(error);
  }

  /** Whether help may be taken. At a ranked table it costs the game's place, so this asks. */
  async askBeforeHelp(): Promise<boolean> {
    if (this.state?.standing !== "ranked" || this.state.phase === "over") return true;
    return confirm({
      title: t("ranked-help"),
      text: t("ranked-help.text"),
      action: t("ranked-help.action"),
    });
  }

  /** Passes the cards, or plays one. They move at once, before the host answers. */
  async move(cards: string[]): Promise<void> {
    if (!this.myTurn) return;
    for (const feature of features) {
      const allowed = feature.allow?.(cards) ?? true;
      if (allowed !== true && !(await this.#waitFor(allowed))) return;
    }
    await this.#change(async (state, signal) => {
      const { stage } = this;
      const pass = state.phase === "pass";
      if (pass) stage.scene = passing(stage.scene, cards);
      else stage.lay(cards[0] ?? "");
      stage.tell({ type: "move", cards });
      let answered = false;
      const reply = withRetry(() => games.move(state, cards), signal).finally(
        () => (answered = true),
      );
      const landing = stage.wait(stage.pace.travel * (pass ? 2 : 1)).then(() => {
        // Only the host can say who is taking the trick now.
        if (!answered) stage.scene = { ...stage.scene, taking: null };
      });
      await (pass ? Promise.all([reply, landing]) : Promise.race([reply, landing]));
      return reply;
    });
  }

  /** Plays out a hand in which the player has nothing left to choose. */
  async finish(): Promise<void> {
    await this.#change((state, signal) => {
      this.stage.hurried = true;
      return withRetry(() => games.finish(state), signal);
    });
  }

  async undo(): Promise<void> {
    if (!this.canUndo || !(await this.askBeforeHelp())) return;
    await this.#change(async (state, signal) => {
      const next = await withRetry(() => games.undo(state), signal);
      signal.throwIfAborted();
      this.#place(next, false);
      announce(t("undone"));
      return next;
    });
  }

  /** Asks, gives the game up, and deals another. */
  async giveUp(): Promise<void> {
    const { state } = this;
    if (!state) return;
    const solo = state.standing === "ranked" ? "give-up.ranked" : "give-up.text";
    const text = t(state.shared ? "friends-leave.game" : solo);
    const title = t("give-up.title");
    if (!(await confirm({ title, text, action: t("give-up"), danger: true }))) return;
    const ended = await games.giveUp(state);
    try {
      await this.newGame();
    } catch (error) {
      // Its cards can no longer be played, so they must not stay on the table.
      this.open(ended);
      throw error;
    }
  }

  /** The table is busy until a feature has answered. It is a no if the game has changed meanwhile. */
  async #waitFor(allowed: boolean | Promise<boolean>): Promise<boolean> {
    const { id, version } = this.state ?? {};
    this.busy = true;
    const answer = await allowed;
    if (this.state?.id !== id || this.state?.version !== version) return false;
    this.busy = false;
    return answer;
  }

  #place(state: State, deal: boolean): void {
    if (this.state?.phase === "over" && this.state.id !== state.id) oweNothing(this.state.id);
    const toShow = deal ? { scene: cleared(state), events: state.events } : owedEnding(state);
    this.stage.reset(toShow?.scene ?? state);
    this.state = state;
    this.#heard = [];
    this.#own = { version: 0, awaited: false };
    noteGame(state);
    this.selected = toShow ? [] : keptPicks(state);
    this.highlighted = [];
    this.stage.tell({ type: "open", state });
    this.resumed = this.stuck = false;
    if (toShow) void this.#guarded(() => this.#show(state, toShow.events));
    else this.#settle(state);
  }

  async #change(request: (state: State, signal: AbortSignal) => Promise<State>): Promise<void> {
    const { state } = this;
    if (!state || !this.myTurn) return;
    this.selected = this.highlighted = [];
    this.resumed = false;
    owe(state.id, state.scores.length);
    await this.#guarded(async (signal) => {
      const asked = performance.now();
      const next = await request(state, signal);
      signal.throwIfAborted();
      if (next.shared) {
        this.#own.version = next.version;
        return this.#show(next, []);
      }
      this.state = next;
      await this.#show(next, next.events, performance.now() - asked - this.stage.pace.travel);
    });
  }

  async #show(state: State, events: GameEvent[], waited = 0): Promise<void> {
    await this.stage.perform(events, Math.max(0, waited));
    while (this.#heard.length) await this.#showHeard();
    const latest = this.state ?? state;
    this.#own.awaited = latest.version < this.#own.version;
    if (this.#own.awaited) return;
    this.#settle(latest);
    if (settings.autoPlay && !this.stage.guided && this.myTurn && latest.legal.length === 1)
      await this.#playForced(latest);
  }

  async #showHeard(): Promise<void> {
    const events = this.#heard.splice(0);
    this.stage.hurried = events.length > BEHIND.hurry;
    // A person has done their thinking by the time that their card is heard of.
    const [first] = events;
    const thought = first?.type === "play" && first.seat !== PLAYER;
    await this.stage.perform(events, thought ? this.stage.pace.think : 0);
  }

  /** Only after events: a forced card that came back by an undo must stay in the hand. */
  async #playForced({ version, legal }: State): Promise<void> {
    await this.stage.wait(this.stage.pace.think);
    if (this.state?.version === version && !this.state.can_finish) await this.move(legal);
  }

  #settle(state: State, hadTurn = false): void {
    this.stage.scene = state;
    const liftable = state.turn === PLAYER ? state.legal : state.hand;
    this.selected = this.selected.filter((card) => liftable.includes(card));
    this.busy = false;
    if (state.phase !== "over") oweNothing(state.id);
    if (this.myTurn && !hadTurn) this.stage.tell({ type: "turn", state });
  }

  /** Runs `work` with the table busy. If it fails, the table goes back to what the host has. */
  async #guarded(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const { signal } = this.stage;
    this.busy = true;
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) await this.#recover(error);
    }
  }

  async #recover(error: unknown): Promise<void> {
    const { state } = this;
    const refusal = error instanceof Refusal ? error : undefined;
    if (state && refusal?.status === GONE) {
      toast(t(state.shared ? "friends-lobby.gone" : "game-gone"));
      this.state = null;
      this.stage.reset(EMPTY);
      return this.resume();
    }
    const stale = refusal?.reason === "stale_version";
    if (!stale) complain(error);
    if (!state) {
      this.busy = false;
      this.stuck = true;
      return;
    }
    const { signal } = this.stage;
    const latest = await games.read(state.id).catch(() => state);
    if (signal.aborted) return;
    // If it was the computer that moved, standing in, the table says what it played.
    const movedOn = !latest.shared || (latest !== state && !latest.shared.played_for_you);
    if (stale && movedOn) toast(t("game-moved-on"));
    this.#place(latest, false);
  }
}

export const table = new Table();
