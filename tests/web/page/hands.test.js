// Fingers, mice and keyboards, on screens of each size.
import { MEDIUM, expect } from "../support/fixtures.js";
import { test } from "../support/screen.js";

const selected = (page) => page.getByRole("gridcell", { selected: true });

test("a slip or a double click selects one cell, and Escape none", async ({ screen, page }) => {
  await screen.visit({ play: MEDIUM });
  const { x, y, width } = await screen.cell("r1c3").boundingBox();
  await page.mouse.move(x + 0.9 * width, y + width / 2);
  await page.mouse.down();
  await page.mouse.move(x + 1.3 * width, y + width / 2, { steps: 3 });
  await page.mouse.up();
  await page.keyboard.press("8");
  await screen.expectCell("r1c3", /^r1c3, 8,/);
  await screen.cell("r1c3").dblclick();
  await expect(selected(page)).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(selected(page)).toHaveCount(0);
});

test("a second click never lands on a control that has just come there", async ({ screen, page }) => {
  await screen.visit({ play: MEDIUM });
  await screen.type("r1c1", "9");
  await screen.press("Check");
  const { x, y } = await screen.button("Rub out").boundingBox();
  await screen.press("Close");
  // A click on the bare page, and its second half once the card is there.
  await page.mouse.click(x + 20, y + 20);
  await page.keyboard.press("h");
  await expect(screen.button("Rub out")).toBeVisible();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await screen.expectCell("r1c1", /^r1c1, 9,/);
  await page.mouse.click(x + 20, y + 20);
  expect(await screen.digits()).toBe(MEDIUM);
});

test("keys work on a numeric pad, and in other layouts", async ({ screen }) => {
  await screen.visit({ play: MEDIUM });
  await screen.type("r1c1");
  const keys = [
    [{ code: "Numpad4", key: "ArrowLeft" }, /^r1c1, 4,/],
    [{ code: "NumpadDecimal", key: "," }, /empty, box/],
    // Shift with Num Lock, as Windows sends it.
    [{ code: "Numpad3", key: "PageDown", modifierNumLock: true }, /marks 3,/],
    [{ code: "Digit9", key: "ç" }, /^r1c1, 9,/],
    [{ code: "KeyZ", key: "я", ctrlKey: true }, /marks 3,/],
    [{ code: "KeyZ", key: "y", ctrlKey: true }, /^r1c1, 9,/],
  ];
  for (const [key, content] of keys) {
    await screen.cell("r1c1").dispatchEvent("keydown", key);
    await screen.expectCell("r1c1", content);
  }
});

/** The names of the controls in sight that are too small for a finger. */
const smallTargets = (page) =>
  page
    .locator("button, select, summary, label, input[type=text]")
    .evaluateAll((controls) =>
      controls
        .filter(
          (control) => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44,
        )
        .map((control) => control.textContent),
    );

for (const [name, width, height, colorScheme] of [
  ["a phone", 360, 740, "dark"],
  ["a phone held sideways", 740, 360, "light"],
]) {
  test.describe(`on ${name}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true, colorScheme });

    test("the board and the keys are in sight, and no card moves a key", async ({ screen, page }) => {
      await screen.visit({ play: MEDIUM });
      await screen.press("Fill marks");
      for (const part of [page.getByRole("grid"), screen.button("9"), screen.button("Hint")])
        await expect(part).toBeInViewport({ ratio: 1 });
      const markPixels = await page
        .locator(".board .mark")
        .first()
        .evaluate((mark) => parseFloat(getComputedStyle(mark).fontSize) * mark.getScreenCTM().a);
      expect(markPixels).toBeGreaterThanOrEqual(12);

      const place = await screen.button("8").boundingBox();
      await screen.cell("r1c3").tap();
      await screen.button("Check").tap();
      await expect(screen.card).toContainText("Nothing is wrong");
      expect(await screen.button("8").boundingBox()).toEqual(place);
      await screen.button("7").tap();
      await page.touchscreen.tap(place.x + 20, place.y + 20);
      await screen.expectCell("r1c3", /^r1c3, 8,/);
    });

    test("every screen fits, and suits fingers and screen readers", async ({ screen, page }) => {
      await screen.visit({ play: MEDIUM });
      const ways = [
        ["Hint", "Tell me more", "Show the step"],
        ["Path"],
        ["Today"],
        ["Close", "New"],
        ["Close", "Share"],
        ["Close", "Settings"],
        ["Close", "Set", "Region"],
      ];
      for (const way of ways) {
        await screen.press(...way);
        await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
        expect(await smallTargets(page)).toEqual([]);
        // Both have the same elements, and axe is slow.
        if (width < height) await screen.expectAccessible();
      }
    });
  });
}
