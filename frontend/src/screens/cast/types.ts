import type { Problem } from "frame";

export interface Player {
  key: string;
  name: string;
  pronouns: string;
  /** Each part, with its rank as "1st". */
  choices: [string, string][];
  vetoes: string[];
  /** The parts that would bring them together with someone they should be kept from. */
  near: string[];
}

export interface Part {
  id: string;
  name: string;
  pronouns: string;
  player: Player | null;
  why: string;
  broken: string[];
  pinned: boolean;
  saved: boolean;
  /** The address and pronouns in the table, where the cast has others or none. */
  newer: string[];
  /** For a free part, the best of those who wait. */
  offer: Player | null;
}

export interface Arrangement {
  parts: Part[];
  waiting: Player[];
  dropped_out: Player[];
  is_proved: boolean;
}

export interface Column {
  heading: string;
  example: string;
  field: string;
}

export interface Answer {
  file: string;
  columns: Column[];
  problems: Problem[];
  casting: Arrangement | null;
}

export type Act = (action: string, player?: Player, part?: Part) => void;
