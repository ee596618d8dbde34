// Elements from code. Text only ever becomes a text node, so a title cannot become markup.

/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */
/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {(Child | Child[])[]} Children */

function nodesOf(/** @type {Children} */ children) {
  return children.flat().flatMap((child) => (child ? [child instanceof Node ? child : String(child)] : []));
}

/**
 * `onclick` and the like add listeners; `false` and `undefined` remove an attribute.
 * @template {Element} Kind
 * @param {Kind} element
 * @param {Attributes} attributes
 * @param {Children} children
 */
export function dress(element, attributes, ...children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  element.append(...nodesOf(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Children} children
 */
export function html(tag, attributes = {}, ...children) {
  return dress(document.createElement(tag), attributes, ...children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Children} children
 */
export function svg(tag, attributes = {}, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, ...children);
}

/**
 * Replaces the children. The keyboard's focus goes to the like of the control that had it, or else stays inside.
 * @param {HTMLElement | SVGElement} parent
 * @param {Children} children
 */
export function refill(parent, ...children) {
  const focused = document.activeElement;
  const hadFocus = focused && parent.contains(focused);
  parent.replaceChildren(...nodesOf(children));
  if (!hadFocus) return;
  const faceOf = (/** @type {Element} */ control) =>
    `${control.textContent} ${control.getAttribute("value")}`;
  const like = [...parent.querySelectorAll("button, input")].find(
    (other) => faceOf(other) === faceOf(focused),
  );
  (like instanceof HTMLElement ? like : dress(parent, { tabindex: -1 })).focus({ preventScroll: true });
}
