/** Rules being chosen. What could be a bad value is kept aside until the host has accepted it. */
import { games } from "../../api/games";
import { Refusal } from "../../api/refusal";
import type { Rules } from "../../api/types";
import { copyRules } from "../../settings/rules";
import { atTable, atUsualTable, fitsTable, type Seating } from "../../settings/tables";

/** Milliseconds to wait before checking, since a player who is typing 31 first types 3. */
const PAUSE = 350;

type Change = Partial<Rules>;

export class RulesDraft {
  /**
   * The text in the target's box while it is not a valid target. The rules keep the last valid one.
   */
  mistyped = $state<string | null>(null);
  /** Why the host did not accept the proposed change. */
  failure = $state.raw<unknown>();

  #proposed = $state.raw<Change>({});
  #timer: ReturnType<typeof setTimeout> | undefined;
  #accepted: () => Rules;
  #accept: (rules: Rules) => void;

  constructor(accepted: () => Rules, accept: (rules: Rules) => void) {
    this.#accepted = accepted;
    this.#accept = accept;
  }

  /** As the player sees them, accepted or not. */
  get rules(): Rules {
    return { ...this.#accepted(), ...this.#proposed };
  }

  /** The option that is wrong, if one is known to be. */
  get wrong(): string | undefined {
    if (this.mistyped !== null) return "target";
    if (!this.failure) return undefined;
    const named = this.failure instanceof Refusal ? this.failure.details.rule : undefined;
    return String(named ?? Object.keys(this.#proposed)[0]);
  }

  /** The host has said that the other rules cannot be played at the chosen table. */
  get tableRefused(): boolean {
    return this.#unfit && Boolean(this.failure);
  }

  /** The rules that the player sees cannot be played, so they go by no preset's name. */
  get impossible(): boolean {
    return this.#unfit || this.failure instanceof Refusal;
  }

  get #unfit(): boolean {
    return "seats" in this.#proposed && !fitsTable(this.rules);
  }

  /** Starts afresh from a whole set, at the table that is chosen. */
  take(rules: Rules): void {
    const { seats, partners } = this.rules;
    const seated = atTable(copyRules(rules), { seats, partners });
    const fits = fitsTable(seated);
    this.#settle(fits ? {} : { seats, partners });
    this.mistyped = null;
    this.#accept(fits ? seated : atUsualTable(seated));
  }

  /** Changes the table alone. One that the other rules do not fit is only proposed. */
  seat(table: Seating): void {
    // A change that the host has yet to accept counts as much as one that it has.
    if ([this.#accepted(), this.rules].every((rules) => fitsTable(atTable(rules, table)))) {
      this.set(table);
      this.withdraw("seats", "partners");
    } else {
      this.propose(table);
      // Nobody is typing, so there is nothing to wait for.
      void this.check();
    }
  }

  /** A change that cannot be a bad one. */
  set(change: Change): void {
    this.#accept({ ...this.#accepted(), ...change });
  }

  propose(change: Change): void {
    this.#settle({ ...this.#proposed, ...change });
  }

  withdraw(...names: (keyof Rules)[]): void {
    const others = Object.entries(this.#proposed).filter(
      ([each]) => !names.includes(each as keyof Rules),
    );
    this.#settle(Object.fromEntries(others));
  }

  /** Whether the accepted rules are those that the player sees. It asks the host if need be. */
  async check(): Promise<boolean> {
    clearTimeout(this.#timer);
    const asked = this.#proposed;
    const names = Object.keys(asked) as (keyof Rules)[];
    if (!names.length) return this.mistyped === null;
    try {
      const { rules } = await games.checkRules(copyRules(this.rules));
      if (this.#proposed === asked) {
        this.set(Object.fromEntries(names.map((name) => [name, rules[name]])));
        this.#settle({});
      }
    } catch (error) {
      if (this.#proposed === asked) this.failure = error;
    }
    return !Object.keys(this.#proposed).length && this.mistyped === null;
  }

  #settle(proposed: Change): void {
    clearTimeout(this.#timer);
    this.#proposed = proposed;
    this.failure = undefined;
    if (Object.keys(proposed).length) this.#timer = setTimeout(() => this.check(), PAUSE);
  }
}
