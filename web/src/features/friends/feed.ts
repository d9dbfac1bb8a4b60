/**
 * Following a table: by its stream of events or, while that fails, by asking. A hidden tab only
 * asks, since all of a browser's tabs share six connections to a host.
 */
import { Refusal } from "../../api/refusal";
import { FOLDER } from "../../api/site";
import { connection } from "../../api/transport.svelte";
import { tables, type Live } from "./routes";

const GONE = 404;
/** The server says something every 5 seconds. */
const SILENCE = 12_000;
const PAUSE = { first: 250, longest: 3000, hidden: 3000 };
const ON_PURPOSE = new DOMException("Connecting again", "AbortError");

export interface Follower {
  /** Where the next message's events must begin. */
  cursor: () => number;
  hear: (live: Live) => void;
  /** The table is in reach again. */
  back?: () => void;
  /** The player has no seat at the table. Nothing more is heard. */
  gone: (refusal: Refusal) => void;
}

export class Feed {
  #attempt = new AbortController();
  #watchdog = 0;
  #lost = false;
  #wake: (() => void) | undefined;

  /** Starts at once, and goes on until `signal` is aborted. */
  constructor(
    readonly id: string,
    readonly follower: Follower,
    readonly signal: AbortSignal,
  ) {
    addEventListener("online", () => this.#reconnect(), { signal });
    document.addEventListener("visibilitychange", () => this.#reconnect(), { signal });
    signal.addEventListener("abort", () => this.#reconnect());
    void this.#follow();
  }

  /** For when the connection may have died unnoticed, as a sleeping phone's does. */
  #reconnect(): void {
    this.#attempt.abort(ON_PURPOSE);
    this.#wake?.();
  }

  /** Gives the connection up unless something comes within `ms`. */
  expect(ms: number): void {
    clearTimeout(this.#watchdog);
    const attempt = this.#attempt;
    this.#watchdog = window.setTimeout(() => attempt.abort(), ms);
  }

  async #follow(): Promise<void> {
    let pause = PAUSE.first;
    while (!this.signal.aborted) {
      try {
        if (!document.hidden && (await this.#listen().catch(() => false))) pause = PAUSE.first;
        else if (!this.signal.aborted) await this.#ask();
      } catch (error) {
        if (this.signal.aborted) break;
        if (error instanceof Refusal && error.status === GONE) {
          this.follower.gone(error);
          break;
        }
        if (this.#attempt.signal.reason !== ON_PURPOSE) connection.lost = this.#lost = true;
      }
      const wait = document.hidden ? PAUSE.hidden : pause;
      await new Promise<void>((wake) => setTimeout((this.#wake = wake), wait));
      pause = Math.min(pause * 2, this.#lost ? PAUSE.longest : PAUSE.longest / 2);
    }
    if (this.#lost) connection.lost = false;
  }

  /** True if the stream said something, and was then ended by the server. */
  async #listen(): Promise<boolean> {
    const { signal } = this.#begin();
    const url = new URL(`api/tables/${this.id}/live?after=${this.follower.cursor()}`, FOLDER);
    const response = await fetch(url, { signal, headers: { Accept: "text/event-stream" } });
    if (!response.ok || !response.body) return false;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let [unread, heard] = ["", false];
    for (let part; !(part = await reader.read()).done && !signal.aborted;) {
      this.expect(SILENCE);
      const messages = (unread + part.value).split("\n\n");
      unread = messages.pop() ?? "";
      for (const message of messages.filter((each) => each.startsWith("data:"))) {
        this.#hear(JSON.parse(message.slice("data:".length)));
        heard = true;
      }
    }
    return heard;
  }

  async #ask(): Promise<void> {
    const { signal } = this.#begin();
    const givenUp = new Promise<never>((_, reject) => signal.addEventListener("abort", reject));
    this.#hear(await Promise.race([tables.live(this.id, this.follower.cursor()), givenUp]));
  }

  #begin(): AbortController {
    this.#attempt = new AbortController();
    this.expect(SILENCE);
    return this.#attempt;
  }

  #hear(live: Live): void {
    if (this.signal.aborted) return;
    if (this.#lost) {
      connection.lost = this.#lost = false;
      this.follower.back?.();
    }
    this.follower.hear(live);
  }
}
