// A table is drawn afresh at every change, then merged into the page, so focus and images stay put.

import { h as build } from "../lib/dom.js";

export { unseen } from "../lib/dom.js";

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * Makes an element that `merge` can keep up to date. Strings become text, never markup.
 * @param {string} tag A tag and its classes, as in `div.tbl-seat`.
 * @param {Record<string, any>} [props] Attributes, and: `key` (identity between drawings),
 *   `is` (flags that become `is-*` classes), `vars` (custom properties) and `onclick`.
 * @param {...(Child | Child[])} children
 * @returns {HTMLElement}
 */
export function h(tag, props = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const { key, is = {}, vars = {}, onclick = null, ...attributes } = props;
  for (const [flag, on] of Object.entries(is)) if (on) classes.push(`is-${flag}`);
  const style = Object.fromEntries(Object.entries(vars).map(([each, value]) => [`--${each}`, value]));
  const element = build(
    /** @type {keyof HTMLElementTagNameMap} */ (name),
    { ...attributes, class: classes.join(" ") || null, "data-key": key?.toString(), style },
    children.flat().filter((child) => child !== ""),
  );
  element.onclick = onclick;
  return element;
}

/** @param {Node} node */
function identity(node) {
  return node instanceof Element
    ? `${node.tagName} ${node.classList[0]} ${node.getAttribute("data-key")}`
    : node.nodeName;
}

/**
 * Gives `parent` these children, reusing those of its own that have the same tag, first class and key.
 * @param {Element} parent
 * @param {Node[]} wanted
 */
export function merge(parent, wanted) {
  /** @type {Node[]} */
  const spare = [...parent.childNodes];
  const identities = spare.map(identity);
  const children = wanted.map((fresh) => {
    const index = identities.indexOf(identity(fresh));
    if (index < 0) return fresh;
    identities.splice(index, 1);
    return update(/** @type {Node} */ (spare.splice(index, 1)[0]), fresh);
  });
  for (const node of spare) parent.removeChild(node);
  children.forEach((child, index) => {
    const present = parent.childNodes[index] ?? null;
    if (present !== child) parent.insertBefore(child, present);
  });
}

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The content security policy refuses a style attribute, but not the style object.
    if (name === "style") /** @type {HTMLElement} */ (old).style.cssText = value;
    else old.setAttribute(name, value);
  }
  /** @type {HTMLElement} */ (old).onclick = /** @type {HTMLElement} */ (fresh).onclick;
  merge(old, [...fresh.childNodes]);
  return old;
}

/** @param {ParentNode} root @param {string} selector @returns {HTMLElement[]} */
export const all = (root, selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
