/** Short names for the shapes of a game, as its host sends them. */
import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Position = Schemas["Position"];
export type State = Schemas["State"];
export type Level = State["level"];
export type Rules = State["rules"];
export type NewGame = Schemas["NewGame"];
export type Face = NonNullable<Schemas["Join"]["face"]>;
export type Play = Schemas["PlayedCard"];
export type Trick = Schemas["PastTrick"];
export type GameEvent = State["events"][number];
export type HandOver = Schemas["HandOverEvent"];
export type GameOver = Schemas["GameOverEvent"];
