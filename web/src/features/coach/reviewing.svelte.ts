/** One hand under review: its moves come at once, and the coach's judgement a little later. */
import { explain } from "../../api/refusal";
import { isStaticSite } from "../../api/site";
import { PLAYER } from "../../board/model/seats";
import { coach, type Decision, type Step, type Steps, type Verdict } from "./routes";

const POLL_TIME = 500;

export class Reviewing {
  steps = $state.raw<Steps>();
  review = $state.raw<Verdict>();
  /** From 0 to 1. */
  progress = $state(0);
  problem = $state("");
  #at = $state<number>();
  #closed = false;

  constructor(
    readonly id: string,
    readonly hand: number,
  ) {}

  /** Until the player moves about, the costliest mistake is shown, or else their first move. */
  get at(): number {
    const first = this.steps?.steps.find((step) => step.seat === PLAYER);
    return this.#at ?? this.review?.mistakes[0]?.move ?? first?.move ?? 0;
  }

  set at(move: number) {
    this.#at = Math.max(0, Math.min(move, this.last));
  }

  get last(): number {
    return (this.steps?.steps.length ?? 1) - 1;
  }

  get step(): Step | undefined {
    return this.steps?.steps[this.at];
  }

  /** The computer made this move for the player, at a table of friends. */
  get byStandIn(): boolean {
    const { step, steps } = this;
    return step?.seat === PLAYER && Boolean(steps?.stand_in_tricks.includes(step.trick_number));
  }

  get decision(): Decision | undefined {
    return this.review?.decisions.find(({ move }) => move === this.at);
  }

  /** Goes to the player's next move, or the one before. */
  skip(direction: 1 | -1): void {
    const own = (this.steps?.steps ?? []).filter((step) => step.seat === PLAYER);
    const beyond = own.filter(({ move }) => (move - this.at) * direction > 0);
    this.at = beyond.at(direction > 0 ? 0 : -1)?.move ?? this.last * direction;
  }

  async load(): Promise<void> {
    this.problem = "";
    try {
      this.steps = await coach.steps(this.id, this.hand);
      if (this.#closed) return;
      if (!isStaticSite) void this.#follow();
      this.review = await coach.review(this.id, this.hand);
    } catch (error) {
      this.problem = explain(error);
    }
  }

  close(): void {
    this.#closed = true;
  }

  async #follow(): Promise<void> {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, POLL_TIME));
      if (this.#closed || this.review || this.problem) return;
      const seen = await coach.progress(this.id, this.hand).catch(() => null);
      if (!seen) return;
      if (seen.total) this.progress = Math.max(this.progress, seen.done / seen.total);
    }
  }
}
