/** Each kind of table has its own records. */
import type { Rules } from "../../../api/types";
import { tableOf, TABLES, type TableName } from "../../../settings/tables";
import type { LevelRecords, Records, TableRecords } from "../parts/types";

export const begun = ({ hands, given_up }: LevelRecords) => hands + given_up > 0;

export const recordsAt = (records: Records, table: TableName): TableRecords | undefined =>
  table === "four" ? records : records.tables[table];

export const tablesPlayed = (records: Records) =>
  (Object.keys(TABLES) as TableName[]).filter((table) => {
    const there = recordsAt(records, table);
    return there && begun(there);
  });

/** The records open at the table of the game in play, if it has any. */
export function firstShown(played: TableName[], rules: Rules): TableName {
  const wanted = [tableOf(rules), "four" as const, ...played];
  return wanted.find((table) => played.includes(table)) ?? "four";
}
