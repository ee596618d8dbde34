// It is compiled against the installed package, and never run.
import { type PuzzleRecord, WindokuError, load } from "windoku";

const windoku = await load({ workers: 2 });
const signal = AbortSignal.timeout(1000);

export const one: PuzzleRecord = await windoku.solve("", { rules: "x+anti-king", timeLimit: 0.5, signal });
export const many: PuzzleRecord[] = await windoku.rate(["", one], { sort: true });
export const all: PuzzleRecord[] = await windoku.solve(one, { all: true, limit: 10 });
export const made: PuzzleRecord[] = await windoku.generate({ seed: 1n, clues: "20-25", difficulty: "hard" });
export const link: string = await windoku.convert(one, { format: "sudokupad" });
export const formula: string = await windoku.export(undefined, { rulesOnly: true, format: "lp" });
export const hint: string = (await windoku.explain(one, { hint: 2 })).steps[0].text;
export const finished: PuzzleRecord[] = new WindokuError().records;
for await (const line of windoku.stream.generate({ format: "line" })) line.trim();

// @ts-expect-error -- no such choice
await windoku.generate({ difficulty: "tricky" });
// @ts-expect-error -- a flag of another command
await windoku.solve("", { seed: 1 });
// @ts-expect-error -- a switch
await windoku.rate("", { sort: "yes" });
// @ts-expect-error -- a text, and no record
export const wrong: PuzzleRecord = await windoku.solve("", { format: "grid" });
// @ts-expect-error -- needs Cairo
await windoku.print("");
