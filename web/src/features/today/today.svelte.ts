/** What the host says of today, kept fresh while the panel is open. */
import { untrack } from "svelte";
import { answer, api } from "../../api/client";
import { isStaticSite } from "../../api/site";
import type { Schemas } from "../../api/types";
import { synced } from "../../game/synced.svelte";
import { panels } from "../../ui/panels.svelte";
import { localDay } from "./calendar";

export type Today = Schemas["Today"];
export type DayResult = Schemas["DayResult"];
export type Others = Schemas["Others"];

const LOOK_AT_CLOCK_EVERY = 10_000;

/** It waits for no search, so its par may be null. */
export const readToday = () =>
  answer(api.GET("/api/today", { params: { query: { par: "if_known" } } }));

/** Make one while a panel is being set up. It stops reading when that panel closes. */
export class LiveToday {
  today = $state.raw<Today | null>(null);
  /** Null until the player has a score to compare, and with no server in reach. */
  others = $state.raw<Others | null>(null);
  /** Why there is no `today`. */
  failure = $state.raw<unknown>(null);
  #asked = 0;

  constructor() {
    const own = panels.stack.at(-1);
    const onTop = $derived(panels.stack.at(-1) === own);
    $effect(() => {
      void synced.changes;
      // A panel that covered this one may have been the puzzles.
      if (onTop) untrack(this.refresh);
    });
    $effect(() => {
      const ifShown = () => document.hidden || this.refresh();
      const clock = setInterval(() => {
        if (this.today && this.today.day !== localDay()) void ifShown();
      }, LOOK_AT_CLOCK_EVERY);
      document.addEventListener("visibilitychange", ifShown);
      addEventListener("online", ifShown);
      return () => {
        this.#asked += 1;
        clearInterval(clock);
        document.removeEventListener("visibilitychange", ifShown);
        removeEventListener("online", ifShown);
      };
    });
  }

  refresh = async (): Promise<void> => {
    const asked = ++this.#asked;
    const latest = () => asked === this.#asked;
    let today: Today;
    try {
      today = await readToday();
    } catch (error) {
      // What is on the screen stays, unless its day has passed.
      if (latest() && this.today?.day !== localDay()) this.#fail(error);
      return;
    }
    if (!latest()) return;
    if (today.day !== this.today?.day || today.score !== this.today.score) this.others = null;
    [this.today, this.failure] = [today, null];
    if (today.score === null) return;
    // The panel is whole without either, so it waits for neither and reports no failure.
    if (today.par === null) {
      void orNull(answer(api.GET("/api/today"))).then((full) => {
        if (latest() && full?.day === today.day) this.today = { ...today, par: full.par };
      });
    }
    if (!isStaticSite) {
      const others = await orNull(answer(api.GET("/api/today/others")));
      if (latest()) this.others = others?.day === today.day ? others : null;
    }
  };

  #fail(error: unknown): void {
    [this.today, this.others, this.failure] = [null, null, error];
  }
}

const orNull = <T>(reply: Promise<T>) => reply.catch(() => null);
