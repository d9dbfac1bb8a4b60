/** How a folder joins the page: its `feature.ts` exports a `Feature` as its default. */
import type { Component } from "svelte";
import type { GameOver, HandOver, NewGame, State } from "../api/types";
import type { Belief } from "../board/model/beliefs";
import type { Icon } from "../ui/icon";
import type { AnyComponent, Lazy } from "../ui/panels.svelte";
import type { TableEvent } from "./events";

type Nothing = Record<string, never>;

/** The places where a feature can draw, and what its component there is given. */
export interface Slots {
  /** By the hand: a `Tool`. */
  tools: Nothing;
  /** Above the table: a `Strip`. */
  strip: Nothing;
  /** Under the score sheet, on screens wide enough to have it beside the table. */
  side: Nothing;
  /** In the summary of a hand. `game` is already in the next one. */
  summary: { game: State; event: HandOver };
  /** In the result. There is no event when a finished game is opened. */
  result: { game: State; event: GameOver | null };
  /** In the place of the hand, for someone who is watching. */
  watching: Nothing;
  /** At the foot of a shared game's result. */
  rematch: { game: State };
  /** In the new-game dialog, whose `draft` it may change. */
  newGame: { draft: NewGame };
  /** In the notice of a lost connection. */
  lost: Nothing;
  /** Always there, above the table and its panels. */
  overlay: Nothing;
}

/** The menu itself, and the panels that list entries of their own. `scores` is the game's panel. */
export type Place = "menu" | "today" | "save" | "settings" | "help" | "scores";

export interface MenuEntry {
  /** A message id. */
  label: string;
  icon: Icon;
  /** Where it is listed. The menu is full: anything new goes in one of its panels. */
  under: Place[];
  /** Lower comes first. */
  order: number;
  /** The panel that it opens, or else what it does once the panels have closed. */
  panel?: string;
  props?: () => object;
  run?: () => unknown;
  when?: () => boolean;
}

/** Something that the result suggests. It makes one offer at most. */
export interface Offer {
  name: string;
  /** Once it has been shown, it is never made again. */
  once: boolean;
  text: () => string;
  action: () => string;
  /** Resolves to whether the offer has been taken, and so has no more to say. */
  accept: () => Promise<boolean>;
}

export interface Feature {
  /** Among several features in one slot, or with an offer, lower comes first. The usual is 0. */
  order?: number;
  panels?: Record<string, Lazy<AnyComponent>>;
  menu?: MenuEntry[];
  slots?: { [Name in keyof Slots]?: Lazy<Component<Slots[Name]> | Component<Nothing>> };
  /** What it suggests after a game that has just ended, if anything. */
  offer?: (game: State, event: GameOver) => Promise<Offer | undefined>;
  /** While this is false, the slots are neither loaded nor drawn. */
  drawn?: () => boolean;
  /** Its slots on the table are drawn for someone who is watching, too. */
  forWatchers?: boolean;
  /** What it has the table draw by the rivals' seats. The table follows the state that it reads. */
  beliefs?: () => Belief[];
  /** Hears each event as the table shows it. */
  listen?: (event: TableEvent) => void;
  /** Asked before the player's move is made. While it answers at once, so does the table. */
  allow?: (cards: string[]) => boolean | Promise<boolean>;
  /**
   * The player has been deleted: erases what the feature keeps of them outside `ui/storage`. Games
   * that never reached the server stay unless `all` is set, and it says how many those are.
   */
  erase?: (all: boolean) => Promise<number>;
  /** Runs before the first request. */
  prepare?: () => unknown;
  /** Runs before a game is chosen, and when the address's hash changes. It may open a game. */
  start?: () => unknown;
}

/** Filled at start-up, so that the game need not import the features. */
export const features: Feature[] = [];

export const inOrder = () => [...features].sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
