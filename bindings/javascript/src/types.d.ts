// The types that do not depend on the commands. declarations.js writes the rest.

/** It has the keys of `--format json`, which vary with the command. */
export interface PuzzleRecord {
  /** 81 characters, with a dot for a blank. An unreadable record has none, but an `error`. */
  puzzle?: string;
  status?: "unique" | "multiple" | "none" | "unknown" | "invalid";
  solution?: string;
  /** Absent for Windoku. */
  rules?: string;
  note?: string;
  error?: string;
  [key: string]: any;
}

/** A text in any layout, or a record, which keeps its rules and note. */
export type Puzzle = string | PuzzleRecord;

export interface Progress {
  seconds: number;
  /** Puzzles. */
  finished: number;
  /** The best that `generate` has reached for its present puzzle, or 0. */
  nearestClues: number;
}

export interface CallOptions {
  /** Ends the work. The call then throws the signal's reason. */
  signal?: AbortSignal;
  /** Called about ten times a second. */
  onProgress?: (progress: Progress) => void;
  /** By default `console.warn`. */
  onWarning?: (sentence: string) => void;
  /** Is told the seed, if one had to be drawn. */
  onSeed?: (seed: number) => void;
}

export interface LoadOptions {
  /** How many calls may work at once; further ones wait. By default 4. */
  workers?: number;
}

export interface Flag {
  /** As the command line spells it, without the dashes. */
  name: string;
  /** A placeholder or the choices; empty for a switch. */
  value: string;
  help: string;
  choices?: string[];
  default?: string;
}

export interface Command {
  name: string;
  summary: string;
  flags: Flag[];
  takesInput: boolean;
  givesFile: boolean;
}

export interface Catalogue {
  commands: Command[];
  techniques: string[];
}

/** A bad request, an unreadable puzzle, or a run that a time limit ended. */
export class WindokuError extends Error {
  /** What was finished before it. */
  records: PuzzleRecord[];
  /** The same, where a `format` other than JSON was asked for. */
  text: string;
}
