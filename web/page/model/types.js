// The API's JSON, as far as the page reads it (docs/api.md). Cells are names such as "r4c7".
/** @import { FigureRecord, Kind } from "./figures.js" */

/** @typedef {{cell: string, digit: number}} Candidate */
/** @typedef {Candidate & {holds: boolean}} Fact */
/** @typedef {Fact & {because: Fact[], house?: string}} Inference */

/**
 * A hint of level 1 or 2 has only the first four keys for certain.
 * @typedef {object} Step
 * @property {string} text
 * @property {string[]} houses
 * @property {string[]} cells
 * @property {string[]} hidden_windows
 * @property {string} [technique]
 * @property {number} [rating]
 * @property {number[]} [digits]
 * @property {string[]} [figures] Their spellings.
 * @property {string[]} [covers]
 * @property {string[]} [pivots]
 * @property {string[]} [partners]
 * @property {Candidate[]} [escapes]
 * @property {Candidate[]} [placements]
 * @property {Candidate[]} [eliminations]
 * @property {Candidate[]} [hidden_window_eliminations]
 * @property {{from: string[], to: string[]}[]} [strong_links]
 * @property {Inference[][]} [chains]
 */

/**
 * @typedef {object} HouseRecord
 * @property {boolean} [in_pieces] A frame alone would not show that they belong together.
 * @property {string} name
 * @property {"plain" | "frame" | "shade" | "line" | "badge" | "hidden"} look
 * @property {string[]} cells
 * @property {string} [reason] Why a hidden house holds each digit once.
 * @property {string[]} [within] It is what these houses leave over,
 * @property {string[]} [without] once these are taken away.
 */

/**
 * @typedef {object} RulesRecord
 * @property {string} rules
 * @property {string[]} parts
 * @property {string[]} choices
 * @property {string} description
 * @property {HouseRecord[]} houses
 * @property {{name: string, cells: string[]}[]} pairs
 * @property {FigureRecord[]} figures
 * @property {number[][][]} diagrams
 * @property {Kind[]} kinds
 * @property {number[]} margins
 */

/**
 * @typedef {object} PuzzleRecord
 * @property {string} puzzle
 * @property {string} [rules]
 * @property {string} [note]
 * @property {"unique" | "multiple" | "none" | "unknown" | "invalid"} [status]
 * @property {string} [error]
 * @property {string} [solution]
 * @property {string} [difficulty]
 * @property {number} [rating]
 * @property {number} [effort]
 * @property {string} [technique]
 * @property {Record<string, unknown>} [choices] The page's own: what `generate` was asked for it.
 */

/**
 * @typedef {object} Diagnosis
 * @property {"unique" | "multiple" | "none" | "unknown"} status
 * @property {string} diagnosis
 * @property {string} symmetry
 * @property {number} count
 * @property {boolean} count_is_exact
 * @property {Candidate[]} [spare_clues]
 * @property {{house: string, digit: number, cells: string[]}[]} [clashes]
 * @property {Candidate[]} [conflict]
 * @property {string[]} [suspects] The spellings of figures.
 * @property {string[]} [open_cells]
 * @property {Candidate[]} [repairs]
 * @property {Candidate[]} [changes]
 * @property {Candidate[]} [additions]
 * @property {{from: string, to: string}[]} [moves]
 * @property {string[]} [removals]
 * @property {string[]} [unique_under]
 */

/** @typedef {{name: string, value: string, help: string, choices?: string[], default?: string}} Flag */

/**
 * @typedef {object} Catalogue
 * @property {{name: string, flags: Flag[]}[]} commands
 * @property {number} most_puzzles
 * @property {number} most_seconds
 * @property {string[]} techniques
 */

export {};
