/** Each kind of table has its own records. */
import type { Rules } from "../../../api/types";
import type { LevelRecords, Records, TableKind, TableRecords } from "../parts/types";

const BY_SEATS: Record<number, TableKind> = { 3: "three", 4: "four", 5: "five", 6: "six" };
const TABLES: TableKind[] = [...Object.values(BY_SEATS), "partners"];

export const begun = ({ hands, given_up }: LevelRecords) => hands + given_up > 0;

export const recordsAt = (records: Records, table: TableKind): TableRecords | undefined =>
  table === "four" ? records : records.tables[table];

export const tablesPlayed = (records: Records) =>
  TABLES.filter((table) => {
    const there = recordsAt(records, table);
    return there && begun(there);
  });

/** The records open at the table of the game in play, if it has any. */
export function firstShown(played: TableKind[], { seats, partners }: Rules): TableKind {
  const wanted = [partners ? "partners" : BY_SEATS[seats], "four" as const, ...played];
  return wanted.find((table) => table && played.includes(table)) ?? "four";
}
