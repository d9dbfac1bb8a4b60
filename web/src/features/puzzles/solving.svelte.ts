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
  /** Particular puzzles were asked for, and the host has none of them left. */
  substituted = $state(false);

  /** Those asked for that have yet to be answered. */
  #first: string[];

  constructor(skill?: Skill, first?: string[]) {
    this.skill = skill;
    this.#first = first ?? [];
  }

  load(): Promise<void> {
    return this.#ask(async () => {
      const query = { skill: this.skill, first: this.#first.join(",") || undefined };
      const next = await answer(api.GET("/api/puzzles/next", { params: { query } }));
      const askedFor = !this.#first.length || this.#first.includes(next.puzzle?.id ?? "");
      this.substituted = !this.next && !askedFor;
      this.next = next;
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
      this.#first = this.#first.filter((id) => id !== path.id);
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
