/** The second half of a double click or tap is ignored by any control that has come under the pointer since the first. */
export function guardSecondTaps() {
  /** @type {{control?: Element | null, x: number, y: number}} */
  let first = { x: -1, y: -1 };
  const judge = (/** @type {MouseEvent} */ event) => {
    const control =
      event.target instanceof Element ? event.target.closest("label, button, a, summary") : null;
    const isNewcomer =
      control !== first.control && control?.contains(document.elementFromPoint(first.x, first.y));
    if (event.detail > 1 && isNewcomer) {
      event.preventDefault();
      event.stopPropagation();
    }
    if (event.detail) first = { control, x: event.clientX, y: event.clientY };
  };
  addEventListener("click", judge, { capture: true });
}
