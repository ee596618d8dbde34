// Asks for the rules that a setter has put together.
import { rulesName } from "../dialogs/rules-picker.js";
import { rulesTitle } from "../model/words.js";
import { rulesNamed } from "../online/api.js";

/**
 * The engine refuses rules that no grid keeps. The refusal then names a present rule that stands in the way.
 * @param {string[]} parts
 * @param {string[]} present
 */
export async function rulesOfParts(parts, present) {
  try {
    return await rulesNamed(rulesName(parts));
  } catch (refusal) {
    for (const part of parts.filter((other) => present.includes(other))) {
      const without = await rulesNamed(rulesName(parts.filter((other) => other !== part))).catch(
        () => undefined,
      );
      if (!without) continue;
      const obstacle = part === "windoku" ? "the windows" : rulesTitle(part);
      throw new Error(
        `These rules have no solution because of ${obstacle}: first untick “${rulesTitle(part)}”`,
        {
          cause: refusal,
        },
      );
    }
    throw refusal;
  }
}
