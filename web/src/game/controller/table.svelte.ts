/** The game on the table: what the page and its features may read, and ask for. */
import { explain, NOT_FOUND, Refusal } from "../../api/refusal";
import { withRetry } from "../../api/retry";
import type { GameEvent, NewGame, State } from "../../api/types";
import { betweenHands, EMPTY_POSITION, withCardsPassed } from "../../board/model/position";
import { PLAYER } from "../../board/model/seats";
import { t } from "../../ui/words/words.svelte";
import { asOfHand, isWatching } from "../watching";
import { Backlog } from "./backlog";
import { dealGame, nextIsRanked } from "./dealing";
import type { Dependencies } from "./dependencies";
import { lastGame, rememberGameInTab } from "./lastGame";
import { PendingSummaries } from "./pendingSummaries";
import { keepPicks, keptPicks } from "./picks";
import { giveUpQuestion, rankedHelpQuestion } from "./questions";
import { masterDue, Replies } from "./replies";
import { Stage, type Listener } from "./stage.svelte";

export class Table {
  /** The host's latest state. While events are being shown it is ahead of `stage.position`. */
  state = $state.raw<State | null>(null);
  /** A move is on its way, or its events are being shown. */
  busy = $state(false);
  /** The lifted card, or those picked to pass. */
  selected = $state.raw<string[]>([]);
  /** Cards of the hand that glow until the next move. */
  highlighted = $state.raw<string[]>([]);
  /** The game was opened in the middle, and the player has not moved since. */
  resumed = $state(false);
  /** No game could be opened at all, or its masters could not go on. */
  stuck = $state(false);
  readonly stage: Stage;

  readonly #pendingSummaries: PendingSummaries;
  #backlog = new Backlog();

  constructor(private readonly deps: Dependencies) {
    this.stage = new Stage(deps, () => this.watching);
    this.#pendingSummaries = new PendingSummaries(deps.storage);
    // A deal or the game's end is shown once a summary has been dismissed. A result is dismissed by
    // opening another game.
    this.listen(({ type }) => {
      const dismissed = type === "deal" || type === "game_over";
      if (dismissed && this.state && !isWatching(this.state))
        this.#pendingSummaries.mark(this.state.id, this.stage.scores.length);
    });
  }

  /** The table shows `state`, and waits for the player. */
  get myTurn(): boolean {
    return !this.busy && this.state?.turn === PLAYER && !isWatching(this.state);
  }

  /** The people of the hand that is being shown, which `state` may have left behind. */
  get shown() {
    return this.state?.shared ? asOfHand(this.state, this.stage.position.hand_number) : this.state;
  }

  /** The player has no part in the hand that is being shown. */
  get watching(): boolean {
    return isWatching(this.shown);
  }

  get canUndo(): boolean {
    return this.myTurn && Boolean(this.state?.can_undo);
  }

  /** Calls `listener` with each event as it is shown. Returns a function that unsubscribes. */
  listen(listener: Listener): () => void {
    return this.stage.listen(listener);
  }

  select(cards: string[]): void {
    this.selected = cards;
    if (this.state) keepPicks(this.deps.storage, this.state, cards);
  }

  highlight(cards: string[]): void {
    this.highlighted = cards;
  }

  /** Puts a game on the table, and closes the panels. With `deal`, its opening is animated. */
  open(state: State, { deal = false } = {}): void {
    this.deps.ui.closePanels();
    this.#place(state, deal && state.events[0]?.type === "deal");
    this.resumed = !deal;
  }

  /** Starts a game, as `dealGame` chooses it. Throws a refusal. */
  async newGame(choice: Partial<NewGame> = {}): Promise<void> {
    const state = await dealGame(this.deps, choice);
    // Clearing the table takes a slow phone several frames, in which a dialog would look frozen.
    if (this.deps.clock.moving && this.deps.ui.fadePanels()) await this.deps.clock.frame();
    this.open(state, { deal: true });
  }

  /** Opens the game last played, or else a new, casual one. */
  async resume(): Promise<void> {
    await this.#whileBusy(async (signal) => {
      const last = await withRetry(() => lastGame(this.deps, this.#pendingSummaries), signal);
      const state = last ?? (await withRetry(() => dealGame(this.deps, { ranked: false }), signal));
      signal.throwIfAborted();
      this.#place(state, !last);
      this.resumed = Boolean(last);
    });
  }

  /** Takes the game off the table, and opens the player's own. */
  close(): Promise<void> {
    this.state = null;
    this.stage.reset(EMPTY_POSITION);
    return this.resume();
  }

  /** Reads the game again, after something other than a move has changed it, such as help. */
  async refresh(): Promise<void> {
    const before = this.state;
    if (!before) return;
    const state = await this.deps.games.read(before.id);
    if (this.state !== before || state.shared) return;
    const same = (["version", "cursor", "phase"] as const).every((it) => state[it] === before[it]);
    if (same) this.state = state;
    else if (!this.busy) this.#place(state, false);
  }

  /** Takes a later state of the shared game on the table, whose events follow the last one's. */
  receive(state: State): void {
    const hadTurn = this.myTurn;
    if (isWatching(this.state) && !isWatching(state)) rememberGameInTab(this.deps.storage, state);
    this.state = state;
    this.#backlog.add(state.events);
    if (state.events.length) this.resumed = false;
    if (this.#backlog.tooLong || state.given_up) return this.#place(state, false);
    if (this.busy && !this.#backlog.awaitsOwnMove) return;
    this.#backlog.awaitsOwnMove = false;
    if (this.busy || state.events.length) void this.#whileBusy(() => this.#show(state, []));
    else this.#settle(state, hadTurn);
  }

  /** A feature found that the game on the table cannot go on as it is. */
  fail(error: unknown): Promise<void> {
    return this.#recover(error);
  }

  /** Whether help may be taken. At a ranked table it costs the game's place, so this asks. */
  async askBeforeHelp(): Promise<boolean> {
    if (this.state?.standing !== "ranked" || this.state.phase === "over") return true;
    return this.deps.ui.confirm(rankedHelpQuestion());
  }

  /** Passes the cards, or plays one. They move at once, before the host answers. */
  async move(cards: string[]): Promise<void> {
    if (!this.myTurn) return;
    for (const feature of this.deps.features) {
      const allowed = feature.allow?.(cards) ?? true;
      if (allowed !== true && !(await this.#waitForFeature(allowed))) return;
    }
    await this.#change(async (state, signal) => {
      const { stage } = this;
      const pass = state.phase === "pass";
      if (pass) stage.position = withCardsPassed(stage.position, cards);
      else stage.lay(cards[0] ?? "");
      stage.emit({ type: "move", cards });
      let answered = false;
      const reply = withRetry(() => this.deps.games.move(state, cards), signal).finally(
        () => (answered = true),
      );
      const landing = stage.wait(stage.pace.travel * (pass ? 2 : 1)).then(() => {
        if (answered) return;
        stage.awaitsHost = true;
        // Only the host can say who is taking the trick now.
        stage.position = { ...stage.position, taking: null };
      });
      await (pass ? Promise.all([reply, landing]) : Promise.race([reply, landing]));
      return reply;
    });
  }

  /** Plays out a hand in which the player has nothing left to choose. */
  async finish(): Promise<void> {
    await this.#change((state, signal) => {
      this.stage.hurried = true;
      return withRetry(() => this.deps.games.finish(state), signal);
    });
  }

  async undo(): Promise<void> {
    if (!this.canUndo || !(await this.askBeforeHelp())) return;
    await this.#change(async (state, signal) => {
      const next = await withRetry(() => this.deps.games.undo(state), signal);
      signal.throwIfAborted();
      this.#place(next, false);
      this.deps.ui.announce(t("undone"));
      return next;
    });
  }

  /** Asks, gives the game up, and deals another, unless that one could be ranked. */
  async giveUp(): Promise<void> {
    const { state } = this;
    if (!state || !(await this.deps.ui.confirm(giveUpQuestion(state)))) return;
    const ended = await this.deps.games.giveUp(state);
    if (nextIsRanked(this.deps.settings)) return this.open(ended);
    try {
      await this.newGame();
    } catch (error) {
      // Its cards can no longer be played, so they must not stay on the table.
      this.open(ended);
      throw error;
    }
  }

  /** The table is busy until a feature has answered. It is a no if the game has changed meanwhile. */
  async #waitForFeature(allowed: boolean | Promise<boolean>): Promise<boolean> {
    const { id, version } = this.state ?? {};
    this.busy = true;
    const answer = await allowed;
    if (this.state?.id !== id || this.state?.version !== version) return false;
    this.busy = false;
    return answer;
  }

  #place(state: State, deal: boolean): void {
    if (this.state?.phase === "over" && this.state.id !== state.id)
      this.#pendingSummaries.clear(this.state.id);
    const toShow = deal
      ? { position: betweenHands(state), scores: state.scores, events: state.events }
      : this.#pendingSummaries.toShow(state);
    this.stage.reset(toShow?.position ?? state, (toShow ?? state).scores);
    this.state = state;
    this.#backlog = new Backlog();
    if (!isWatching(state)) rememberGameInTab(this.deps.storage, state);
    this.selected = toShow ? [] : keptPicks(this.deps.storage, state);
    this.highlighted = [];
    this.stage.emit({ type: "open", state });
    this.resumed = this.stuck = false;
    if (!toShow && masterDue(state) === null) this.#settle(state);
    else void this.#whileBusy(() => this.#show(state, toShow?.events ?? []));
  }

  async #change(request: (state: State, signal: AbortSignal) => Promise<State>): Promise<void> {
    const { state } = this;
    if (!state || !this.myTurn) return;
    this.selected = this.highlighted = [];
    this.resumed = false;
    // A summary is marked as pending before the move is sent, since the reply may be lost.
    this.#pendingSummaries.mark(state.id, state.scores.length);
    await this.#whileBusy(async (signal) => {
      const asked = performance.now();
      const next = await request(state, signal);
      signal.throwIfAborted();
      if (next.shared) {
        this.#backlog.ownVersion = next.version;
        return this.#show(next, []);
      }
      this.state = next;
      await this.#show(next, next.events, performance.now() - asked - this.stage.pace.travel);
    });
  }

  async #show(state: State, events: GameEvent[], waited = 0): Promise<void> {
    const { signal } = this.stage;
    const replies = new Replies(state, events, (from) => this.#step(from, signal));
    await this.stage.perform(replies, Math.max(0, waited));
    while (!this.#backlog.empty) await this.#backlog.showOn(this.stage);
    const latest = this.state ?? state;
    this.#backlog.awaitsOwnMove = latest.version < this.#backlog.ownVersion;
    if (this.#backlog.awaitsOwnMove) return;
    this.#settle(latest);
    const autoPlay = this.deps.settings.autoPlay && !this.stage.guided;
    if (autoPlay && this.myTurn && latest.legal.length === 1) await this.#playForced(latest);
  }

  async #step(from: State, signal: AbortSignal): Promise<State> {
    const state = await withRetry(() => this.deps.games.step(from), signal);
    signal.throwIfAborted();
    return (this.state = state);
  }

  /**
   * This runs only after events, since a forced card that an undo brought back must stay in the
   * hand.
   */
  async #playForced({ version, legal }: State): Promise<void> {
    await this.stage.wait(this.stage.pace.think);
    if (this.state?.version === version && !this.state.can_finish) await this.move(legal);
  }

  #settle(state: State, hadTurn = false): void {
    this.stage.position = state;
    this.stage.scores = state.scores;
    const liftable = state.turn === PLAYER ? state.legal : state.hand;
    this.selected = this.selected.filter((card) => liftable.includes(card));
    this.busy = false;
    if (state.phase !== "over") this.#pendingSummaries.clear(state.id);
    if (this.myTurn && !hadTurn) this.stage.emit({ type: "turn", state });
  }

  /** Runs `work` with the table busy. If it fails, the table goes back to what the host has. */
  async #whileBusy(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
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
    if (state && refusal?.shutsOut) {
      const gone = isWatching(state) ? "friends-watch.gone" : "friends-lobby.gone";
      const full = refusal.status !== NOT_FOUND;
      this.deps.ui.toast(full ? explain(refusal) : t(state.shared ? gone : "game-gone"));
      return this.close();
    }
    const stale = refusal?.reason === "stale_version";
    if (!stale) this.deps.ui.toast(explain(error));
    // To open the game again would be to ask for the same step again, and so on without end.
    if (!state || (!stale && masterDue(state) !== null)) return this.#getStuck();
    const { signal } = this.stage;
    const latest = await this.deps.games.read(state.id).catch(() => state);
    if (signal.aborted) return;
    if (latest === state && masterDue(state) !== null) return this.#getStuck();
    // If it was the computer that moved, standing in, the table says what it played.
    const movedOn = !latest.shared || (latest !== state && !latest.shared.played_for_you);
    if (stale && movedOn) this.deps.ui.toast(t("game-moved-on"));
    this.#place(latest, false);
  }

  #getStuck(): void {
    this.busy = this.stage.awaitsHost = false;
    this.stuck = true;
  }
}
