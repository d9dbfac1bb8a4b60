/** Shows the host's events one after another, at the player's pace. */
import type { GameEvent, GameOver, HandOver, Position } from "../../api/types";
import type { Motion } from "../../board/model/props";
import {
  applyEvent,
  betweenHands,
  EMPTY_POSITION,
  withCardPlayed,
} from "../../board/model/position";
import { isOwn, PLAYER } from "../../board/model/seats";
import type { TableEvent } from "../events";
import type { Dependencies } from "./dependencies";

const MOON_TIME = 2600;
/** The game goes on, so a summary waits no longer than this for someone who is watching. */
const WATCHED_SUMMARY_TIME = 7000;
/** If a trick is gathered this many milliseconds early, the player has tapped to skip the wait. */
const EARLY = 20;
/** The rest of a hand that is finished in one tap runs at this pace. */
const HURRIED = { travel: 70, think: 0, hold: 160, deal: 0 };

export type Listener = (event: TableEvent) => void;

/** A rival's move that the host has yet to make. */
export interface Due {
  seat: number;
  /** Settles when the host has answered. */
  answer: Promise<void>;
}

/** What the stage shows. For as long as a move is `due`, more events may join the list. */
export interface EventQueue {
  readonly events: GameEvent[];
  readonly due?: Due;
}

export class Stage {
  position = $state.raw<Position>(EMPTY_POSITION);
  /** The scores of the hands whose end has been shown. */
  scores = $state.raw<number[][]>([]);
  /** The event being shown, which tells the table how cards come and go. */
  showing = $state.raw<GameEvent | null>(null);
  coming = $state.raw<Motion["coming"]>(null);
  gathering = $state.raw<Motion["gathering"]>(null);
  /** A finished trick is waiting to be gathered; a tap ends the wait. */
  holding = $state(false);
  /** There is nothing to show until the host answers. */
  awaitsHost = $state(false);
  /** The seat whose moon is being shown. */
  moon = $state<number | null>(null);
  summary = $state.raw<HandOver | null>(null);
  result = $state.raw<GameOver | null>(null);
  /** Counts the deals and the games opened. The cards are drawn afresh when it changes. */
  round = $state(0);
  hurried = $state(false);
  /** For a learner: tricks wait for a tap, the summary opens, and no card plays itself. */
  guided = $state(false);

  #listeners: Listener[] = [];
  #proceed: (() => void) | undefined;
  /** Milliseconds of the next rival's pause that have already passed. */
  #thought = 0;
  /** When the player's own card reaches the trick. */
  #landing = 0;
  #run = new AbortController();

  constructor(
    private readonly deps: Pick<Dependencies, "clock" | "settings" | "features">,
    private readonly watching = () => false,
  ) {}

  /** Whether a seat's cards are played by somebody else. */
  isRival(seat: number): boolean {
    return !isOwn(seat, this.watching());
  }

  get pace() {
    return this.hurried ? HURRIED : this.deps.clock.pace;
  }

  get holdsUntilTap(): boolean {
    return (this.deps.settings.holdTrick || this.guided) && !this.hurried && !this.watching();
  }

  /** Aborted when the table is reset: nothing of the old game may touch the new one. */
  get signal(): AbortSignal {
    return this.#run.signal;
  }

  reset(position: Position, scores: number[][] = []): void {
    this.#run.abort();
    this.#run = new AbortController();
    this.proceed();
    this.position = position;
    this.scores = scores;
    this.showing = this.summary = this.result = this.moon = null;
    this.coming = this.gathering = null;
    this.holding = this.awaitsHost = this.hurried = this.guided = false;
    this.round += 1;
  }

  listen(listener: Listener): () => void {
    this.#listeners.push(listener);
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  emit(event: TableEvent): void {
    const ofFeatures = this.deps.features.map((feature) => feature.listen);
    for (const listener of [...ofFeatures, ...this.#listeners]) {
      try {
        listener?.(event);
      } catch (error) {
        reportError(error);
      }
    }
  }

  /** Ends the wait on a finished trick, a moon or a summary. A second call does nothing. */
  proceed(): void {
    this.#proceed?.();
    this.#proceed = undefined;
  }

  /** Waits `ms`, and throws if the table has been reset meanwhile. */
  async wait(ms: number): Promise<void> {
    const { signal } = this;
    if (ms > 0) await this.deps.clock.wait(ms);
    signal.throwIfAborted();
  }

  async #waitForPlayer(longest?: number): Promise<void> {
    const { signal } = this;
    await new Promise<void>((resolve) => {
      this.#proceed = resolve;
      if (longest !== undefined) void this.deps.clock.wait(longest).then(resolve);
    });
    signal.throwIfAborted();
  }

  /** The player's card flies before the host answers. */
  lay(card: string): void {
    this.position = withCardPlayed(this.position, PLAYER, card);
    this.#landing = performance.now() + this.deps.clock.real(this.pace.travel);
  }

  #show(event: GameEvent): void {
    this.showing = event;
    this.coming = null;
    if (event.type !== "trick") this.gathering = null;
    this.position = applyEvent(this.position, event);
    this.emit(event);
  }

  /** Waits for the current event's animation, and meanwhile schedules the next event's. */
  #waitOut(ms: number, next?: GameEvent): Promise<void> {
    const { clock } = this.deps;
    const { think, hold } = this.pace;
    const at = (pause: number) => performance.now() + clock.real(ms + Math.max(0, pause));
    if (clock.moving && next?.type === "play" && this.isRival(next.seat))
      this.coming = { seat: next.seat, card: next.card, at: at(think - this.#thought) };
    if (clock.moving && next?.type === "trick" && !this.holdsUntilTap)
      this.gathering = { winner: next.winner, at: at(hold) };
    return this.wait(ms);
  }

  /** The `waited` milliseconds that the host took count as the first rival's thinking. */
  async perform(queue: EventQueue, waited = 0): Promise<void> {
    const { events } = queue;
    this.#thought = waited;
    this.awaitsHost = false;
    for (let n = 0; ; n++) {
      while (n === events.length && queue.due) await this.#waitForHost(queue.due);
      const event = events[n];
      if (!event) break;
      await this.#perform(event, events[n + 1], Boolean(queue.due));
    }
    this.showing = this.gathering = null;
    this.hurried = false;
  }

  /** Lights the seat that is thinking. The time that it takes counts as its pause. */
  async #waitForHost({ seat, answer }: Due): Promise<void> {
    const began = performance.now();
    this.position = { ...this.position, turn: seat };
    this.awaitsHost = true;
    await answer;
    this.awaitsHost = false;
    this.#thought += (performance.now() - began) / this.deps.clock.real(1);
  }

  async #perform(event: GameEvent, next: GameEvent | undefined, more: boolean): Promise<void> {
    const { travel, think, hold } = this.pace;
    switch (event.type) {
      case "deal":
        this.round += 1;
        await this.#startDealing(event);
        this.#show(event);
        return this.wait(this.deps.clock.pace.deal);
      case "pass":
        this.#show(event);
        return this.#waitOut(travel * 2 + hold / 2, next);
      case "play": {
        const laidAlready = this.position.trick.some((play) => play.card === event.card);
        if (this.isRival(event.seat)) {
          this.position = { ...this.position, turn: event.seat };
          await this.wait(think - this.#thought);
          this.#thought = 0;
        }
        this.#show(event);
        // The player may go on while the last rival's card is still in the air.
        if (!next && !more && this.isRival(event.seat)) return;
        const left = Math.max(0, this.#landing - performance.now()) / this.deps.clock.real(1);
        return this.#waitOut(laidAlready ? left : travel, next);
      }
      case "trick":
        this.holding = true;
        this.#thought = 0;
        await this.#waitForPlayer(this.holdsUntilTap ? undefined : hold);
        this.holding = false;
        if ((this.gathering?.at ?? Infinity) > performance.now() + EARLY)
          this.gathering = { winner: event.winner, at: 0 };
        this.#show(event);
        return this.#waitOut(travel * 1.6, next);
      case "hand_over":
        return this.#endHand(event);
      case "game_over":
        this.result = event;
        return this.#show(event);
    }
  }

  /** The pack sets off first, and the hands are built while it flies. */
  async #startDealing(event: GameEvent): Promise<void> {
    if (!this.deps.clock.moving) return;
    const { signal } = this;
    this.showing = event;
    await this.deps.clock.frame();
    signal.throwIfAborted();
  }

  async #endHand(event: HandOver): Promise<void> {
    this.hurried = false;
    this.scores = [...this.scores, event.scores];
    this.#show(event);
    if (event.moon !== null) {
      this.moon = event.moon;
      await this.#waitForPlayer(MOON_TIME);
      this.moon = null;
    }
    this.position = { ...betweenHands(this.position), last_trick: this.position.last_trick };
    if (!this.deps.settings.summary && !this.guided) return this.wait(this.pace.hold);
    this.summary = event;
    await this.#waitForPlayer(this.watching() ? WATCHED_SUMMARY_TIME : undefined);
    this.summary = null;
  }
}
