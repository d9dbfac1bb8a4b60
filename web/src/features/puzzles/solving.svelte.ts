/** One puzzle after another: the host picks each, and marks the answer. */
import { answer, api } from "../../api/client";
import { explain } from "../../api/refusal";
import type { Schemas } from "../../api/types";

export type Skill = Schemas["SetPuzzle"]["skill"];

export interface Asked {
  skill?: Skill;
  /** The ids of the puzzles to begin with: those of one hand or game. */
  first?: string[];
  /** Only the puzzles of the day are set. */
  daily?: boolean;
}

export class Solving {
  readonly daily: boolean;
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
  /** The day's puzzles had all been answered, and are gone through once more. */
  again = $state(false);

  /** Those asked for that have yet to be answered. */
  #first: string[];

  constructor({ skill, first = [], daily = false }: Asked) {
    this.skill = skill;
    this.daily = daily;
    this.#first = first;
  }

  /** The player's puzzle rating. */
  get rating(): number | undefined {
    return (this.solution ?? this.next)?.rating;
  }

  /** Where the puzzle stands among those of the day, and whether any other is to come. */
  get place(): { number: number; of: number; last: boolean } | undefined {
    const { daily, puzzle } = this.next ?? {};
    if (!daily || !puzzle) return undefined;
    const number = daily.puzzles.findIndex(({ id }) => id === puzzle.id) + 1;
    const last = this.again
      ? number === daily.puzzles.length
      : daily.puzzles.every(({ id, solved }) => id === puzzle.id || solved !== null);
    return { number, of: daily.puzzles.length, last };
  }

  load(): Promise<void> {
    return this.#ask(async () => {
      // The day's puzzles that were begun are finished, even if midnight comes between them.
      let next = await this.#read(this.daily ? (this.next?.daily?.day ?? "today") : undefined);
      if (next.daily && !next.puzzle) {
        this.again = true;
        this.#first = next.daily.puzzles.map(({ id }) => id);
        next = await this.#read(next.daily.day);
      }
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
      const body = { cards, day: this.next?.daily?.day };
      this.solution = await answer(
        api.POST("/api/puzzles/{id}/answer", { params: { path }, body }),
      );
      this.picked = cards;
      this.#first = this.#first.filter((id) => id !== path.id);
    });
  }

  #read(daily: string | undefined): Promise<Schemas["NextPuzzle"]> {
    const query = { daily, skill: this.skill, first: this.#first.join(",") || undefined };
    return answer(api.GET("/api/puzzles/next", { params: { query } }));
  }

  async #ask(request: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.problem = "";
    await request().catch((error) => (this.problem = explain(error)));
    this.busy = false;
  }
}
