// Redraws in place. Results arrive several times a second, and must not swallow a click or move the focus.

import { h } from "../lib/dom.js";

/**
 * An element that stays keeps its old listeners, so give one a `data-key` that names what they act on.
 * @param {Element} parent
 * @param {import("../lib/dom.js").Child[]} children
 */
export function morph(parent, ...children) {
  copyChildren(parent, h("div", null, ...children));
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function copyChildren(old, fresh) {
  const wanted = [...fresh.childNodes];
  wanted.forEach((node, index) => {
    const there = old.childNodes[index];
    if (!there) old.append(node);
    else if (there.isEqualNode(node)) return;
    else if (there instanceof HTMLElement && node instanceof HTMLElement && isAlike(there, node)) {
      copyAttributes(there, node);
      copyChildren(there, node);
    } else there.replaceWith(node);
  });
  while (old.childNodes.length > wanted.length) old.lastChild?.remove();
}

/**
 * @param {HTMLElement} one
 * @param {HTMLElement} other
 */
function isAlike(one, other) {
  return one.tagName === other.tagName && one.dataset.key === other.dataset.key;
}

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes)
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
}
