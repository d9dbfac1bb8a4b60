/** The hint's evidence: what the coach believes of the other hands, drawn on the table. */
import { explain, Refusal, showError } from "../../api/refusal";
import type { State } from "../../api/types";
import { marksOf, sayMarks, type Belief } from "../../board/model/beliefs";
import { ACROSS } from "../../board/model/seats";
import { seatName } from "../../game/names";
import { table } from "../../game/table";
import { announce, toast } from "../../ui/notices.svelte";
import { t } from "../../ui/words/words.svelte";
import { hints, turnKey } from "./hints.svelte";
import { coach } from "./routes";
import { beliefWords } from "./wording";

class Beliefs {
  /** The position for which the player wants them. */
  #wantedAt = $state("");
  #given = $state.raw<{ turnKey: string; rivals: Belief[] } | null>(null);
  #requestedAt = "";

  /** They are shown, or on their way. They go with the hint, and so with the position. */
  get wanted(): boolean {
    return hints.shown !== null && this.#wantedAt === turnKey(table.state);
  }

  get shown(): Belief[] | null {
    return this.wanted && this.#given?.turnKey === this.#wantedAt ? this.#given.rivals : null;
  }

  /** With no hint in view it asks for that first, which has a ranked game's question put. */
  async toggle(): Promise<void> {
    const { state } = table;
    if (this.wanted) return this.hide();
    if (!state || !table.myTurn) return;
    if (state.phase === "pass") return toast(t("beliefs.in-the-pass"));
    if (!hints.shown) await hints.ask();
    const position = turnKey(state);
    if (!hints.shown || position !== turnKey(table.state)) return;
    this.#wantedAt = position;
    if (this.#given?.turnKey !== position && this.#requestedAt !== position)
      await this.#load(state);
    if (this.shown && this.#wantedAt === position) announce(this.#inWords(this.shown));
  }

  hide(): void {
    this.#wantedAt = "";
  }

  /** A reply that comes after the position has changed is dropped, and so is its failure. */
  async #load(state: State): Promise<void> {
    const position = (this.#requestedAt = turnKey(state));
    try {
      const { rivals } = await coach.beliefs(state);
      if (position === turnKey(table.state)) this.#given = { turnKey: position, rivals };
    } catch (error) {
      if (!this.wanted || this.#wantedAt !== position) return;
      this.hide();
      const movedOn = error instanceof Refusal && error.reason === "stale_version";
      if (movedOn) await table.refresh().catch(showError);
      else toast(`${t(`${beliefWords(state)}.failed`)} ${explain(error)}`);
    } finally {
      if (this.#requestedAt === position) this.#requestedAt = "";
    }
  }

  #inWords(rivals: Belief[]): string {
    const called = (seat: number) =>
      table.state?.partners && seat === ACROSS
        ? t("beliefs-for-partners.partner", { name: seatName(seat) })
        : seatName(seat);
    const said = rivals.map((one) => sayMarks(called(one.seat), marksOf(one)));
    return said.filter(Boolean).join(" ") || t(`${beliefWords(table.state)}.nothing`);
  }
}

export const beliefs = new Beliefs();

/** Asks for the hint. The beliefs go, since their legend stands in the place of its reason. */
export function showHint(): Promise<void> {
  beliefs.hide();
  return hints.ask();
}
