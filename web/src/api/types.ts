/** The shapes of a game, as its host sends them. */

export type Level = "beginner" | "intermediate" | "expert" | "master";

export interface Rules {
  target: number;
  passing: boolean;
  first_lead: "two_of_clubs" | "random";
  points_on_first_trick: boolean;
  moon: "add" | "subtract";
  queen_breaks_hearts: boolean;
  queen_locked: boolean;
  jack_of_diamonds: boolean;
  tie: "share" | "play_on";
}

export interface NewGame {
  level: Level;
  rules: Rules;
  ranked: boolean;
}

export interface Play {
  seat: number;
  card: string;
}

export interface Trick {
  plays: Play[];
  winner: number;
  points: number;
}

export interface HandOver {
  type: "hand_over";
  hand_number: number;
  taken: string[][];
  scores: number[];
  totals: number[];
  moon: number | null;
  earned: unknown;
}

export interface GameOver {
  type: "game_over";
  winners: number[];
  places: number[];
  earned: unknown;
}

export type GameEvent =
  | {
      type: "deal";
      hand_number: number;
      cards: string[];
      pass_offset: number;
      leader: number | null;
    }
  | { type: "pass"; passed: string[]; received: string[]; leader: number }
  | {
      type: "play";
      seat: number;
      card: string;
      taking: number;
      breaks_hearts: boolean;
      next: number | null;
    }
  | { type: "trick"; winner: number; points: number }
  | HandOver
  | GameOver;

export interface State {
  id: string;
  version: number;
  seat: number;
  turn: number | null;
  phase: "pass" | "play" | "over";
  hand: string[];
  legal: string[];
  totals: number[];
  scores: number[][];
  standing: "casual" | "ranked" | "study";
  level: Level;
  rules: Rules;
  helped: boolean;
  hand_number: number;
  pass_offset: number;
  passed: string[];
  received: string[];
  leader: number | null;
  trick: Play[];
  taking: number | null;
  last_trick: Trick | null;
  hearts_broken: boolean;
  held: number[];
  tricks_won: number[];
  points: number[];
  why_not: Record<string, { reason: string; suit: string | null }>;
  can_undo: boolean;
  can_finish: boolean;
  winners: number[];
  places: number[];
  commitment: string | null;
  seeds: unknown;
  count: unknown;
  challenge: unknown;
  events: GameEvent[];
}
