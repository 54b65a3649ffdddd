// Small pieces of English.

/**
 * @param {number} amount
 * @param {string} noun
 */
export function count(amount, noun, plural = `${noun}s`) {
  return `${amount.toLocaleString("en")} ${Math.abs(amount) === 1 ? noun : plural}`;
}

/** @param {number} amount */
export function signed(amount, decimals = 0) {
  return amount
    .toLocaleString("en", {
      signDisplay: "exceptZero",
      minimumFractionDigits: decimals,
      maximumFractionDigits: 2,
    })
    .replace("-", "−");
}

/**
 * @param {(string | number)[]} items
 * @param {"conjunction" | "disjunction"} [type]
 */
export function listed(items, type = "conjunction") {
  return new Intl.ListFormat("en-GB", { type }).format(items.map(String));
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * "after_deal" becomes "After deal".
 * @param {string | number} name
 */
export function spelledOut(name) {
  return capitalised(`${name}`.replaceAll("_", " "));
}

/** @param {number} time In Unix seconds. */
export function timeOfDay(time) {
  return new Date(time * 1000).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
}
