import { readFileSync } from "node:fs";
import { request as httpRequest, type IncomingMessage } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { inject } from "vitest";
import { apiOver } from "../../src/api/client";
import { gamesOf } from "../../src/api/games";
import { STANDARD_RULES } from "../../src/api/rules";
import type { Transport } from "../../src/api/transport.svelte";
import type { NewGame, State } from "../../src/api/types";
import { MemoryStorage } from "./storage";
import { stoppingTime } from "./time";

/** What becomes of a request. `forward` sends it to the server. */
type Interceptor = (forward: () => Promise<Response>) => Promise<Response>;

export const unreachable: Interceptor = () => Promise.reject(new TypeError("Failed to fetch"));
export const answerLost: Interceptor = (forward) => forward().then(() => unreachable(forward));
export const silent: Interceptor = () => new Promise(() => undefined);
export const refused =
  (status: number, reason: string, headers = {}): Interceptor =>
  async () =>
    Response.json({ reason }, { status, headers });

/** One of the files that `tests/page/host.py` writes. */
export const hostFile = (name: string) =>
  readFileSync(join(inject("host").folder, `${name}.json`), "utf-8");

/** The first legal card, or enough of them to pass. */
export const firstLegal = ({ legal, phase, rules }: State) =>
  legal.slice(0, phase === "pass" ? rules.pass_size : 1);

/** A new player of the real server: the cookie and the storage that their browser's tabs share. */
export class Player {
  readonly localStorage = new MemoryStorage();

  #cookie = "";
  #interceptors: { ending: string; interceptor: Interceptor }[] = [];

  readonly transport: Transport = (request) => {
    const forward = () => stoppingTime(this.#send(request));
    const next = this.#interceptors.find(({ ending }) => request.url.endsWith(ending));
    this.#interceptors = this.#interceptors.filter((other) => other !== next);
    return next ? next.interceptor(forward) : forward();
  };

  readonly api = apiOver(this.transport);
  /** With no time to think, the server makes one search for each request, however quick it is. */
  readonly games = gamesOf(this.api, 0);

  /** Applies to the next request whose address has that ending. */
  intercept(ending: string, interceptor: Interceptor): void {
    this.#interceptors.push({ ending, interceptor });
  }

  /** Holds the next such request back, and gives the way to let it go. */
  hold(ending: string): () => void {
    let release: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    this.intercept(ending, (forward) => released.then(forward));
    return () => release();
  }

  /** Makes one of the host's positions this player's latest game. */
  async importGame(position: string): Promise<State> {
    const url = new URL("/api/games/import", location.href);
    const reply = await this.#send(new Request(url, { method: "POST", body: hostFile(position) }));
    if (!reply.ok) throw new Error(await reply.text());
    return reply.json();
  }

  newGame(choice: Partial<NewGame> = {}): Promise<State> {
    return this.games.create({
      level: "beginner",
      rules: STANDARD_RULES,
      ranked: false,
      ...choice,
    });
  }

  async newRankedGame(): Promise<State> {
    await this.api.PUT("/api/me", { body: { nickname: crypto.randomUUID().slice(0, 8) } });
    return this.newGame({ ranked: true });
  }

  /** The server's state of the game last played. */
  async state(): Promise<State> {
    return this.games.read((await this.games.me()).game ?? "");
  }

  /** Plays the first legal cards, with no table. */
  async playUntil(state: State, done: (state: State) => unknown): Promise<State> {
    while (!done(state)) state = await this.games.move(state, firstLegal(state));
    return state;
  }

  /** Node's `fetch` keeps no cookies, and its own timers would run on the tests' clock. */
  async #send(request: Request): Promise<Response> {
    const body = Buffer.from(await request.arrayBuffer());
    const headers = { ...Object.fromEntries(request.headers), cookie: this.#cookie };
    const options = { method: request.method, headers, agent: false };
    const reply = await new Promise<IncomingMessage>((resolve, reject) =>
      httpRequest(request.url, options, resolve).on("error", reject).end(body),
    );
    this.#cookie = reply.headers["set-cookie"]?.[0]?.split(";")[0] ?? this.#cookie;
    const text = (await buffer(reply)).toString();
    return new Response(text || null, { status: reply.statusCode });
  }
}
