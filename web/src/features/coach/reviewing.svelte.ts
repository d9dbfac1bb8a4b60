/** One hand under review: its moves come at once, and the coach's judgements one by one. */
import { explain } from "../../api/refusal";
import { PLAYER } from "../../board/model/seats";
import { PastBeliefs } from "./pastBeliefs.svelte";
import { followReview } from "./reviews";
import { coach, type Decision, type ReviewProgress, type Step, type Steps } from "./routes";

export class Reviewing {
  steps = $state.raw<Steps>();
  progress = $state.raw<ReviewProgress>();
  problem = $state("");
  readonly beliefs: PastBeliefs;
  #at = $state<number>();
  #closing = new AbortController();

  constructor(
    readonly id: string,
    readonly hand: number,
  ) {
    this.beliefs = new PastBeliefs(id, hand);
  }

  /** Null until it is complete. */
  get review() {
    return this.progress?.review ?? null;
  }

  /** Those found so far. The costliest comes first. */
  get mistakes(): Decision[] {
    return this.progress?.mistakes ?? [];
  }

  /** The player's first move is shown until they move about, or a mistake is found. */
  get at(): number {
    return this.#at ?? this.ownSteps[0]?.move ?? 0;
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
    return this.progress?.decisions.find(({ move }) => move === this.at);
  }

  /** The player's move in each trick, after their pass if the hand has one. */
  get ownSteps(): Step[] {
    return (this.steps?.steps ?? []).filter((step) => step.seat === PLAYER);
  }

  /** Goes to the player's next move, or the one before. */
  skip(direction: 1 | -1): void {
    const beyond = this.ownSteps.filter(({ move }) => (move - this.at) * direction > 0);
    this.at = beyond.at(direction > 0 ? 0 : -1)?.move ?? this.last * direction;
  }

  async load(): Promise<void> {
    const { signal } = this.#closing;
    this.problem = "";
    try {
      this.steps = await coach.steps(this.id, this.hand);
      await followReview(this.id, this.hand, signal, (progress) => {
        this.progress = progress;
        // A costlier mistake may follow, but the board does not jump while the player reads.
        this.#at ??= progress.mistakes[0]?.move;
      });
    } catch (error) {
      if (!signal.aborted) this.problem = explain(error);
    }
  }

  close(): void {
    this.#closing.abort();
    this.beliefs.want(undefined);
  }
}
