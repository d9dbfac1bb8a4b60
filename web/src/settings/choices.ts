/** What can be set, and the defaults. */
import { SEAT_COUNTS, STANDARD_RULES } from "../api/rules";
import type { Level, Rules } from "../api/types";
import { copyRules } from "./rules";
import type { RuleSet } from "./ruleSets";

/** The settings that take one of a few values, each in the order to offer them. */
export const CHOICES = {
  cardSize: ["small", "normal", "large", "huge"],
  textSize: ["normal", "large", "huge"],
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

export const NAME_LENGTH = 20;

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
  /** Every hand is reviewed as it ends, without being asked for. */
  coach: boolean;
  counting: boolean;
  /** Warns before a card that the coach marks as a mistake. */
  warn: boolean;
  /** By seat. An empty name stands for the usual one. */
  names: string[];
  /** With `level`, what the next game is offered with. */
  rules: Rules;
  /** Games under the standard rules are dealt as ranked. Joining the ranking turns it on. */
  ranked: boolean;
  /** A reset keeps them. */
  ruleSets: RuleSet[];
  /** One-time offers that have been made, by name. A reset keeps them. */
  seen: string[];
}

export const defaults = (): Settings => ({
  cardSize: "normal",
  textSize: "normal",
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
  coach: false,
  counting: false,
  warn: false,
  names: Array(SEAT_COUNTS.max).fill(""),
  rules: copyRules(STANDARD_RULES),
  ranked: false,
  ruleSets: [],
  seen: [],
});
