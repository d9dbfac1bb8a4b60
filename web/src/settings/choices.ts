/** What can be set, and the defaults. */
import type { Level, Rules } from "../api/types";

/** The settings that take one of a few values, each in the order to offer them. */
export const CHOICES = {
  cardSize: ["small", "normal", "large", "huge"],
  deck: ["four", "colourBlind", "classic"],
  faces: ["illustrated", "plain"],
  back: ["red", "blue", "green", "violet", "orange", "black"],
  felt: ["green", "blue", "wine", "slate", "violet"],
  speed: ["slow", "normal", "fast", "fastest"],
  scoreboard: ["both", "totals", "hand", "none"],
  sort: ["rising", "falling", "rank"],
  language: ["auto", "es", "en"],
  level: ["beginner", "intermediate", "expert", "master"] satisfies Level[],
} as const;

export const RULE_CHOICES = {
  first_lead: ["two_of_clubs", "random"],
  moon: ["add", "subtract"],
  tie: ["share", "play_on"],
} as const;

export const NAME_LENGTH = 20;
export const TARGETS = { min: 1, max: 1000 };

export const STANDARD_RULES: Readonly<Rules> = {
  target: 100,
  passing: true,
  first_lead: "two_of_clubs",
  points_on_first_trick: false,
  moon: "add",
  queen_breaks_hearts: false,
  queen_locked: false,
  jack_of_diamonds: false,
  tie: "share",
};

type Chosen = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

export interface Settings extends Chosen {
  sound: boolean;
  /** From 0 to 1. */
  volume: number;
  animations: boolean;
  /** A finished trick stays until a tap. */
  holdTrick: boolean;
  /** The score opens after each hand. */
  summary: boolean;
  oneTap: boolean;
  /** The only legal card plays itself. */
  autoPlay: boolean;
  counting: boolean;
  /** Warns before a card that the coach marks as a mistake. */
  warn: boolean;
  /** By seat. An empty name stands for the usual one. */
  names: string[];
  /** With `level` and `ranked`, what the next game is offered with. */
  rules: Rules;
  ranked: boolean;
  /** One-time offers that have been made, by name. A reset keeps them. */
  seen: string[];
}

export const defaults = (): Settings => ({
  cardSize: "normal",
  deck: "four",
  faces: "illustrated",
  back: "red",
  felt: "green",
  speed: "normal",
  scoreboard: "both",
  sort: "rising",
  language: "auto",
  level: "intermediate",
  sound: true,
  volume: 0.6,
  animations: true,
  holdTrick: false,
  summary: true,
  oneTap: false,
  autoPlay: false,
  counting: false,
  warn: false,
  names: ["", "", "", ""],
  rules: { ...STANDARD_RULES },
  ranked: false,
  seen: [],
});

export const isStandard = (rules: Rules) =>
  Object.entries(STANDARD_RULES).every(([name, value]) => rules[name as keyof Rules] === value);

export const isTarget = (value: number) =>
  Number.isInteger(value) && value >= TARGETS.min && value <= TARGETS.max;
