// The engine's messages speak of flags. The page has controls, each with the name of its flag.

const FLAG = /(?<=^|\s)--([a-z][a-z-]*)/g;

function labelOf(/** @type {string} */ flag) {
  const control = document.querySelector(`dialog[open] [name="${flag}"]`);
  const label = control?.closest("label, fieldset")?.querySelector("span, legend")?.textContent;
  return label && `“${label}”`;
}

/** Names each flag as the open form does, and leaves out advice that only a command line can follow. */
export function inPageWords(/** @type {string} */ message) {
  const [fault, ...advice] = message.split("; ");
  const isOfUse = (/** @type {string} */ clause) =>
    !/^\d+ written$/.test(clause) && [...clause.matchAll(FLAG)].every(([, flag]) => labelOf(flag));
  return [fault, ...advice.filter(isOfUse)]
    .join("; ")
    .replace(FLAG, (_, flag) => labelOf(flag) ?? `the ${flag.replaceAll("-", " ")}`);
}
