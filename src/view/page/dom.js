// Small helpers for the page's elements.

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} text
 * @param {Record<string, string>} attributes
 */
export function make(tag, text, attributes = {}) {
  const made = document.createElement(tag);
  made.textContent = text;
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/**
 * A count, as in 3,688.
 * @param {number} count
 */
export function grouped(count) {
  return count.toLocaleString("en");
}
