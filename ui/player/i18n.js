// xgettext collects the calls of _() and ngettext(), so their messages must be plain string literals.

/** @import { Content } from "./types" */

export const LANGUAGE = document.documentElement.lang;

const numbers = new Intl.NumberFormat(LANGUAGE);

/** @param {string} message */
export const _ = (message) => message;

/** @type {(singular: string, plural: string, count: number) => string} */
export const ngettext = (singular, plural, count) => (count === 1 ? singular : plural);

/**
 * Fills in %s, or %1$s where a translation changes the order.
 * @param {string} template
 * @param {...(Content | number)} values
 * @returns {Content[]}
 */
export function format(template, ...values) {
  let next = 0;
  return template.split(/%(?:(\d)\$)?s/).map((part, index) => {
    if (index % 2 === 0) return part;
    const value = values[part ? Number(part) - 1 : next++];
    return typeof value === "number" ? numbers.format(value) : value;
  });
}

/**
 * The digits in `text`, of whatever script, as 0 to 9.
 * @param {string} text
 */
export function asciiDigits(text) {
  const digits = text.match(/\p{Nd}/gu) ?? [];
  return digits.map((digit) => {
    // Unicode keeps digits in runs of ten that start at zero.
    const code = Number(digit.codePointAt(0));
    let first = code;
    while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
    return (code - first) % 10;
  }).join("");
}
