/** A flag's name as an option: time-limit is timeLimit. */
export const camelCase = (/** @type {string} */ flag) =>
  flag.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
