/** Whose phrases the player does not want to read. It is kept in this browser alone. */
import { writeStored, readStored } from "../../ui/storage";
import type { Table } from "./routes";

const MAX_KEPT = 100;

/** No two people at a table have the same name. A mute holds at the table's later games. */
const keyOf = ({ first }: Pick<Table, "first">, name: string) => `${first} ${name}`;

export class Muting {
  all = $state(readStored("muted") === true);
  #people = $state.raw<unknown[]>([readStored("muted-people") ?? []].flat());

  muteAll(muted: boolean): void {
    writeStored("muted", (this.all = muted));
  }

  has(table: Pick<Table, "first">, name: string): boolean {
    return this.#people.includes(keyOf(table, name));
  }

  mute(table: Pick<Table, "first">, name: string, muted: boolean): void {
    const others = this.#people.filter((key) => key !== keyOf(table, name));
    this.#people = muted ? [...others, keyOf(table, name)].slice(-MAX_KEPT) : others;
    writeStored("muted-people", this.#people);
  }
}

export const muting = new Muting();
