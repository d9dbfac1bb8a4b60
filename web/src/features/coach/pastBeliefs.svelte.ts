/** What the coach believed before each of the player's moves in a finished hand. */
import { explain } from "../../api/refusal";
import type { Belief } from "../../board/model/beliefs";
import { coach } from "./routes";

export class PastBeliefs {
  /** Why those that are wanted could not be had. */
  problem = $state("");
  #byMove = $state.raw<Record<number, Belief[]>>({});
  #wanted: number | undefined;
  #asking = false;

  constructor(
    readonly id: string,
    readonly hand: number,
  ) {}

  at(move: number): Belief[] | undefined {
    return this.#byMove[move];
  }

  /** One request is on its way at a time, so dragging through a hand asks for few of them. */
  want(move: number | undefined): void {
    this.#wanted = move;
    this.problem = "";
    if (move !== undefined && !this.#asking && !this.at(move)) void this.#ask(move);
  }

  async #ask(move: number): Promise<void> {
    this.#asking = true;
    try {
      const { rivals } = await coach.pastBeliefs(this.id, this.hand, move);
      this.#byMove = { ...this.#byMove, [move]: rivals };
    } catch (error) {
      if (this.#wanted === move) this.problem = explain(error);
    }
    this.#asking = false;
    if (this.#wanted !== move) this.want(this.#wanted);
  }
}
