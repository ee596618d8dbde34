// The package's TypeScript types, from the table of flags.
/** @import { Catalogue, Command, Flag } from "./src/types.js" */
import { camelCase } from "./src/names.js";

const comment = (/** @type {string} */ text) =>
  `  /** ${text[0].toUpperCase()}${text.slice(1).replaceAll("*/", "* /")}. */`;
const optionsName = (/** @type {Command} */ { name }) => `${camelCase(`-${name}`)}Options`;
const literal = (/** @type {string} */ choice) => (/^\d+$/.test(choice) ? choice : JSON.stringify(choice));

function typeOf(/** @type {Flag} */ { value, choices }) {
  if (!value) return "boolean";
  if (choices) return choices.map(literal).join(" | ");
  // The empty intersection keeps an editor's suggestions, though any text will do.
  if (value.endsWith("|..."))
    return [...value.split("|").slice(0, -1).map(literal), "(string & {})"].join(" | ");
  if (value === "NAME,NAME...") return "string | readonly string[]";
  if (value === "SECONDS") return "number";
  if (/^[A-Z]$/.test(value)) return "number | bigint";
  return /^[A-Z]\|/.test(value) ? "number | string" : "string";
}

function optionsOf(/** @type {Command} */ command) {
  const members = command.flags.flatMap((flag) => {
    const isRecordFormat = flag.name === "format" && !command.givesFile;
    const help = isRecordFormat ? "any but JSON gives one text in place of records" : flag.help;
    return [
      comment(flag.default ? `${help} (default: ${flag.default})` : help),
      `  ${camelCase(flag.name)}?: ${typeOf(flag)};`,
    ];
  });
  return [`export interface ${optionsName(command)} extends CallOptions {`, ...members, "}"].join("\n");
}

/** Its overloads, the narrowest first: the parameters, the type of the whole answer, and that of a stream's piece. */
function formsOf(/** @type {Command} */ command) {
  const options = optionsName(command);
  const has = (/** @type {string} */ flag) => command.flags.some(({ name }) => name === flag);
  const output = command.givesFile ? "string" : "PuzzleRecord";
  const input = command.takesInput ? "input: Puzzle | readonly Puzzle[], " : "";
  const hasTexts = has("format") && !command.givesFile;
  const plain = hasTexts ? `${options} & { format?: "json" }` : options;
  const texts = `${options} & { format: Exclude<${options}["format"], "json" | undefined> }`;
  const forms = [
    hasTexts && [`${input}options: ${texts}`, "string", "string"],
    has("all") && [`${input}options: ${plain} & { all: true }`, `${output}[]`, output],
    has("rules-only") && [`input: undefined, options: ${plain} & { rulesOnly: true }`, output, output],
    command.takesInput && [`inputs: readonly Puzzle[], options?: ${plain}`, `${output}[]`, output],
    command.takesInput && [`input: Puzzle, options?: ${plain}`, output, output],
    !command.takesInput && [`options?: ${plain}`, has("count") ? `${output}[]` : output, output],
    // For a format that is known only when the program runs.
    hasTexts && [`${input}options: ${options}`, `string | ${output} | ${output}[]`, `string | ${output}`],
  ];
  return forms.flatMap((form) => (form ? [{ parameters: form[0], whole: form[1], piece: form[2] }] : []));
}

/**
 * @param {Command[]} commands
 * @param {(form: ReturnType<typeof formsOf>[0]) => string} resultOf
 */
function methodsOf(commands, resultOf) {
  const overloadsOf = (/** @type {Command} */ command) =>
    formsOf(command).map(
      (form) => `${comment(command.summary)}\n  ${command.name}(${form.parameters}): ${resultOf(form)};`,
    );
  return commands.flatMap(overloadsOf).join("\n");
}

export function declarationsOf(/** @type {Catalogue} */ { commands }) {
  return `import type { CallOptions, Catalogue, LoadOptions, Puzzle, PuzzleRecord } from "./types.js";
export * from "./types.js";

${commands.map(optionsOf).join("\n\n")}

/** The commands as iterators, which work as they are read. */
export interface Streams {
${methodsOf(commands, ({ piece }) => `AsyncGenerator<${piece}, void, undefined>`)}
}

export interface Windoku {
${methodsOf(commands, ({ whole }) => `Promise<${whole}>`)}
  readonly stream: Streams;
  /** The commands with their flags, and the techniques. */
  readonly catalogue: Catalogue;
  /** Ends the workers, and any call that is at work. */
  close(): void;
}

export function load(options?: LoadOptions): Promise<Windoku>;
`;
}
