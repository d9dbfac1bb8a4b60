/** One puzzle after another: the host picks each, and marks the answer. */
import { answer, api } from "../../api/client";
import { explain } from "../../api/refusal";
import type { Schemas } from "../../api/types";

export type Skill = Schemas["SetPuzzle"]["skill"];

export class Solving {
  /** Of every skill, unless one is named. */
  skill = $state<Skill>();
  next = $state.raw<Schemas["NextPuzzle"]>();
  solution = $state.raw<Schemas["Solution"]>();
  /** The lifted card or the pass picked, and then the answer given. */
  picked = $state.raw<string[]>([]);
  problem = $state("");
  busy = $state(false);

  constructor(skill?: Skill) {
    this.skill = skill;
  }

  load(): Promise<void> {
    return this.#ask(async () => {
      const query = { skill: this.skill };
      this.next = await answer(api.GET("/api/puzzles/next", { params: { query } }));
      this.solution = undefined;
      this.picked = [];
    });
  }

  give(cards: string[]): Promise<void> {
    const path = { id: this.next?.puzzle?.id ?? "" };
    return this.#ask(async () => {
      const body = { cards };
      this.solution = await answer(
        api.POST("/api/puzzles/{id}/answer", { params: { path }, body }),
      );
      this.picked = cards;
    });
  }

  async #ask(request: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.problem = "";
    await request().catch((error) => (this.problem = explain(error)));
    this.busy = false;
  }
}
