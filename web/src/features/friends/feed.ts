/**
 * Follows a table by server-sent events or, while those fail, by polling. A hidden tab only polls,
 * since all of a browser's tabs share six connections to a host.
 */
import { Refusal } from "../../api/refusal";
import { BASE_URL } from "../../api/site";
import { connection } from "../../api/transport.svelte";
import { tables, type Live } from "./routes";

/** The server says something every 5 seconds. */
const STREAM_TIMEOUT = 12_000;
const PAUSE = { first: 250, longest: 3000, hidden: 3000 };
const RECONNECTING = new DOMException("Connecting again", "AbortError");

export interface FeedListener {
  /** Where the next message's events must begin. */
  cursor: () => number;
  onMessage: (live: Live) => void;
  /** The table is in reach again. */
  onReconnect?: () => void;
  /** The player has no seat at the table, and the feed has stopped. */
  onSeatLost: (refusal: Refusal) => void;
}

export class Feed {
  #attempt = new AbortController();
  #watchdog = 0;
  #lost = false;
  #wake: (() => void) | undefined;

  /** Starts at once, and goes on until `signal` is aborted. */
  constructor(
    readonly id: string,
    readonly listener: FeedListener,
    readonly signal: AbortSignal,
  ) {
    addEventListener("online", () => this.#reconnect(), { signal });
    document.addEventListener("visibilitychange", () => this.#reconnect(), { signal });
    signal.addEventListener("abort", () => this.#reconnect());
    void this.#follow();
  }

  /**
   * Starts a new connection, since the old one may have died unnoticed, as a sleeping phone's does.
   */
  #reconnect(): void {
    this.#attempt.abort(RECONNECTING);
    this.#wake?.();
  }

  /** Gives the connection up unless something comes within `ms`. */
  restartWatchdog(ms: number): void {
    clearTimeout(this.#watchdog);
    const attempt = this.#attempt;
    this.#watchdog = window.setTimeout(() => attempt.abort(), ms);
  }

  async #follow(): Promise<void> {
    let pause = PAUSE.first;
    while (!this.signal.aborted) {
      try {
        if (!document.hidden && (await this.#listen().catch(() => false))) pause = PAUSE.first;
        else if (!this.signal.aborted) await this.#poll();
      } catch (error) {
        if (this.signal.aborted) break;
        if (error instanceof Refusal && error.shutsOut) {
          this.listener.onSeatLost(error);
          break;
        }
        if (this.#attempt.signal.reason !== RECONNECTING) connection.lost = this.#lost = true;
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
    const url = new URL(`api/tables/${this.id}/live?after=${this.listener.cursor()}`, BASE_URL);
    const response = await fetch(url, { signal, headers: { Accept: "text/event-stream" } });
    if (!response.ok || !response.body) return false;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let [unread, heard] = ["", false];
    for (let part; !(part = await reader.read()).done && !signal.aborted;) {
      this.restartWatchdog(STREAM_TIMEOUT);
      const messages = (unread + part.value).split("\n\n");
      unread = messages.pop() ?? "";
      for (const message of messages.filter((each) => each.startsWith("data:"))) {
        this.#receive(JSON.parse(message.slice("data:".length)));
        heard = true;
      }
    }
    return heard;
  }

  async #poll(): Promise<void> {
    const { signal } = this.#begin();
    const givenUp = new Promise<never>((_, reject) => signal.addEventListener("abort", reject));
    this.#receive(await Promise.race([tables.live(this.id, this.listener.cursor()), givenUp]));
  }

  #begin(): AbortController {
    this.#attempt = new AbortController();
    this.restartWatchdog(STREAM_TIMEOUT);
    return this.#attempt;
  }

  #receive(live: Live): void {
    if (this.signal.aborted) return;
    if (this.#lost) {
      connection.lost = this.#lost = false;
      this.listener.onReconnect?.();
    }
    this.listener.onMessage(live);
  }
}
