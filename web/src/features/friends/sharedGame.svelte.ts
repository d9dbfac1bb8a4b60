/** The people of the shared game on the table: who is there, their clocks, and what they say. */
import { games } from "../../api/games";
import type { State } from "../../api/types";
import { NO_PEOPLE, type People } from "../../board/model/props";
import { isOwn, PLAYER, seatsOf } from "../../board/model/seats";
import type { TableEvent } from "../../game/events";
import { nameIn } from "../../game/names";
import { computerMark } from "../../game/standIns";
import { table } from "../../game/table";
import { isWatching } from "../../game/watching";
import { announce, toast } from "../../ui/notices.svelte";
import { list, t } from "../../ui/words/words.svelte";
import { otherTables } from "./otherTables.svelte";
import { Feed } from "./feed";
import { muting } from "./muting.svelte";
import { latecomerNews } from "./news";
import { tables, type Live, type Notice, type Phrase, type Table } from "./routes";

const SPEECH_TIME = 4000;
/** The player's own move comes back within so many milliseconds, on a live connection. */
const OWN_MOVE_TIMEOUT = 4000;
export const URGENT_SECONDS = 10;

const ignore = () => undefined;

class SharedGame {
  table = $state.raw<Table | null>(null);

  #feed: Feed | undefined;
  #speech = $state<({ number: number; phrase: Phrase } | undefined)[]>([]);
  #receivedAt = $state(0);
  #now = $state(0);
  #lastNotice = 0;
  #readyFor = 0;
  /** The table at which the player has been told that somebody watches. */
  #toldOfWatchers = "";

  /** Follows the game that has just been put on the table, for as long as it stays there. */
  follow(state: State | null): void {
    const { signal } = table.stage;
    if (this.#feed?.signal === signal) return;
    if (this.table?.id !== state?.id) this.table = null;
    if (!state?.shared || state.given_up) return;
    this.#lastNotice = state.shared.notices.at(-1)?.number ?? 0;
    this.#readyFor = state.first_hand;
    this.#feed = new Feed(
      state.id,
      {
        cursor: () => table.state?.cursor ?? 0,
        onMessage: (live) => this.#receive(live),
        onReconnect: () => this.wake(),
        // A game that has ended may be a copy, which has no table.
        onSeatLost: (refusal) =>
          (table.state?.phase === "over" && !isWatching(table.state)) || table.fail(refusal),
      },
      signal,
    );
    const ticking = setInterval(() => (this.#now = performance.now()), 500);
    signal.addEventListener("abort", () => clearInterval(ticking));
    this.#ready();
  }

  listen(event: TableEvent): void {
    if (event.type === "open") this.follow(event.state);
    else if (event.type === "move") this.#feed?.restartWatchdog(OWN_MOVE_TIMEOUT);
    else if (event.type === "turn") this.#ready();
  }

  /** Reading the game is what ends a stand-in, and gives a fair turn to someone who dropped. */
  async comeBack(): Promise<void> {
    const game = table.state;
    if (game?.shared && !isWatching(game) && game.phase !== "over") await games.read(game.id);
  }

  /**
   * Called when the tab is shown or reconnects. The player counts as back only if it is visible.
   */
  wake(): void {
    if (!document.hidden) this.comeBack().catch(ignore);
  }

  /** The table's number for a seat of the game, which is turned so that the nearest is 0. */
  tableSeat(seat: number): number {
    const shared = table.state?.shared;
    return shared ? (seat + shared.seat) % shared.names.length : seat;
  }

  secondsLeft(seat: number): number | null {
    const left = this.table?.seats[this.tableSeat(seat)]?.seconds_left ?? null;
    const passed = Math.max(0, this.#now - this.#receivedAt) / 1000;
    return left === null ? null : Math.max(0, Math.ceil(left - passed));
  }

  get people(): People {
    const game = table.state;
    if (!game?.shared) return NO_PEOPLE;
    const passing = game.phase === "pass" && table.stage.position.phase === "pass";
    const awaited = passing ? game.shared.waiting_for : [];
    const names = awaited
      .filter((seat) => !isOwn(seat, isWatching(game)))
      .map((seat) => nameIn(game, seat));
    return {
      awaited,
      waiting: names.length ? t("friends-waiting", { names: list(names) }) : "",
      tags: seatsOf(game).map((seat) => this.#tag(game, seat)),
      speech: this.#speech.map((said) => said && t(`friends-phrase.${said.phrase}`)),
      watchers: this.table?.watchers ?? 0,
    };
  }

  #tag({ shared }: State, seat: number): People["tags"][number] {
    const computer = computerMark(table.shown ?? {}, seat);
    if (computer) return { text: computer };
    if (shared?.left.includes(seat)) return { text: t("friends-tag.left") };
    if (shared?.stand_ins.includes(seat)) return { text: t("friends-tag.stand_in") };
    const seconds = this.secondsLeft(seat);
    // While a summary pauses the clock, it has more than a turn's length left, and is not shown.
    if (seconds !== null && seconds <= (this.table?.turn_seconds ?? -1)) {
      return { text: t("friends-clock.seconds", { seconds }), urgent: seconds <= URGENT_SECONDS };
    }
    const { kind, present } = this.table?.seats[this.tableSeat(seat)] ?? {};
    return kind === "person" && !present ? { text: t("friends-tag.away") } : undefined;
  }

  /** The clock stands still during a summary, until the player's first turn after it is shown. */
  #ready(): void {
    const game = table.state;
    if (!game?.shared || !table.myTurn || game.hand_number <= this.#readyFor) return;
    this.#readyFor = game.hand_number;
    tables.ready(game.id).catch(ignore);
  }

  #receive({ table: own, state }: Live): void {
    const before = table.state;
    if (!state?.shared || !before?.shared) return;
    this.table = own;
    // A watcher who is promised a seat sees the table from there.
    if (state.shared.seat !== before.shared.seat) return table.open(state);
    this.#receivedAt = this.#now = performance.now();
    const fresh = state.shared.notices.filter(({ number }) => number > this.#lastNotice);
    this.#lastNotice = fresh.at(-1)?.number ?? this.#lastNotice;
    table.receive(state);
    for (const news of latecomerNews(before, state, own.role)) toast(news);
    for (const notice of fresh) this.#showNotice(state, notice);
    if (isWatching(state)) return;
    if (isWatching(before)) this.#dealtIn(state);
    this.#tellOfWatchers(own);
    // They see the result here, so their next visit need not tell them of it.
    const endedWithout = state.phase === "over" && state.shared.stand_ins.includes(PLAYER);
    if (endedWithout && !document.hidden) otherTables.dismissMissed(state.id);
  }

  /** From now on this is the player's own game, on which the page opens. */
  #dealtIn(state: State): void {
    otherTables.opened(state);
    games.resume(state.id).catch(ignore);
    toast(t("friends-late.dealt-in"));
  }

  /** Once for each game. From then on the count is by the score sheet's button. */
  #tellOfWatchers({ id, watchers: count }: Table): void {
    if (!count || this.#toldOfWatchers === id) return;
    this.#toldOfWatchers = id;
    toast(t("friends-watchers.notice", { count }));
  }

  #showNotice(game: State, { number, kind, seat, phrase }: Notice): void {
    const [name, own] = [nameIn(game, seat), isOwn(seat, isWatching(game))];
    // No computer takes the seat of the last person to leave.
    if (kind === "left" && game.phase === "over") return;
    if (!phrase) return own ? undefined : toast(t(`friends-notice.${kind}`, { name }));
    if (!own && (muting.all || (this.table && muting.has(this.table, name)))) return;
    const said = t("friends-notice.phrase", { name, phrase: t(`friends-phrase.${phrase}`) });
    // A summary or the result covers the seats.
    if (table.stage.summary || table.stage.position.phase === "over") return toast(said);
    announce(said);
    this.#speech[seat] = { number, phrase };
    setTimeout(() => {
      if (this.#speech[seat]?.number === number) this.#speech[seat] = undefined;
    }, SPEECH_TIME);
  }
}

export const sharedGame = new SharedGame();
