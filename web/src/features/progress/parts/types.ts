import type { Schemas } from "../../../api/types";

export type Achievement = Schemas["Achievement"];
export type Bar = Schemas["Bar"];
export type Earned = Schemas["Earned"];
export type Entry = Schemas["Entry"];
export type GameSummary = Schemas["GameSummary"];
export type LevelRecords = Schemas["LevelRecords"];
export type Me = Schemas["Me"];
export type Ranking = Schemas["Ranking"];
export type Records = Schemas["Records"];
export type Recovery = Schemas["Recovery"];
export type TableRecords = Schemas["TableRecords"];

export type Board = Ranking["board"];
export type Tier = Achievement["tier"];
