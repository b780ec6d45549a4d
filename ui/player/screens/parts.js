// Pieces that several screens share.

import { h } from "../dom.js";
import { _ } from "../i18n.js";

/** @import { Content, Picture, Props, Question } from "../types" */

const PICTURE_CHECK_MS = 2000;
const FIRST_PATIENCE_MS = 6000;

/** @type {Record<string, {src: string, tries: number, waitedMs: number, patienceMs: number}>} */
const downloads = {};

/** @param {Content} text Someone's own words, whose direction must not spill into the sentence around them. */
export const isolated = (text) => h("bdi", {}, text);

/** @type {(text: string, fence: string) => Content} */
function code(text, fence) {
  const lines = text.split(/\r?\n/);
  if (lines.length === 1) return h("code", { dir: "ltr" }, text);
  if ((fence.length >= 3 ? /^\S*$/ : /^$/).test(lines[0].trim())) lines.shift();
  if (!lines[lines.length - 1].trim()) lines.pop();
  // The indentation stands apart, so that a line too long for the phone wraps within its own level.
  return h("code", { class: "block", dir: "ltr" }, lines.map((line) =>
    h("span", {}, h("span", {}, line.slice(0, line.search(/\S|$/))), h("span", {}, `${line.trimStart()}\n`))));
}

/** @type {(text: string) => Content} A teacher's text, with its code marked as docs/quiz-file.md lays down. */
export function withCode(text) {
  const parts = text.split(/(`+)/);
  /** @type {Content[]} */
  const content = [];
  for (let at = 0; at < parts.length; at++) {
    const end = at % 2 ? parts.indexOf(parts[at], at + 1) : -1;
    if (end < 0) {
      content.push(parts[at]);
      continue;
    }
    const inside = parts.slice(at + 1, end).join("");
    content.push(code(inside, parts[at]));
    // A block ends its line by itself.
    if (inside.includes("\n")) parts[end + 1] = parts[end + 1].replace(/^\r?\n/, "");
    at = end;
  }
  return content;
}

/** @type {(text: string, props?: Props) => Content} */
export const quoted = (text, props) => h("bdi", props, withCode(text));

/** @param {string[]} texts The more there is to read, or the longer a word, the smaller the type. */
export function sizeClass(...texts) {
  const length = Math.max(...texts.map((text) => text.length));
  const word = Math.max(...texts.flatMap((text) => text.split(/\s/)).map((text) => text.length));
  return length > 160 || word > 20 ? "long" : length > 60 || word > 13 ? "medium" : "short";
}

/** @type {(content: Content, props?: Props) => Content} */
export const heading = (content, props) => h("h1", { tabindex: -1, ...props }, content);

/** @param {string} text */
export const quotedHeading = (text) => heading(withCode(text), { dir: "auto", class: `quoted ${sizeClass(text)}` });

/** @param {Content} content */
export const hint = (content) => h("p", { class: "hint" }, content);

/** @param {string} name */
export const mark = (name) => h("span", { class: `mark ${name}` });

export const dots = () => h("span", { class: "dots" }, h("span"), h("span"), h("span"));

/** @param {Content[]} content */
export const centred = (...content) => h("div", { class: "centred" }, content);

/** @type {(label: Content, onclick: () => void, style?: "primary" | "secondary" | "quiet") => Content} */
export const button = (label, onclick, style = "primary") =>
  h("button", { type: "button", class: style, onclick }, label);

/** @type {(invalid: boolean, props: Props) => Content} A form's one field. `#problem` says what is wrong with it. */
export const field = (invalid, props) => h("input", {
  id: "entry",
  autocomplete: "off",
  autocorrect: "off",
  spellcheck: "false",
  "aria-describedby": "problem",
  "aria-invalid": String(invalid),
  ...props,
});

/** @type {(picture: Picture) => Content} Its box has the same size before it arrives, and shows the label till then. */
export function picture({ url, alt }) {
  const { src } = downloads[url] ??= { src: url, tries: 0, waitedMs: 0, patienceMs: FIRST_PATIENCE_MS };
  return h("span", { class: "picture", role: "img", "aria-label": alt || _("Picture"), dir: "auto", "data-key": url },
    h("img", { src, alt: "", onload: ({ target }) => target.parentNode.classList.add("loaded") }));
}

// Browsers neither ask twice for a picture nor give up on a stalled one, and only a new address makes them.
setInterval(() => {
  for (const box of document.querySelectorAll(".picture:not(.loaded)")) {
    const url = String(box.getAttribute("data-key"));
    const download = downloads[url];
    const image = /** @type {HTMLImageElement} */ (box.firstChild);
    if (!image.complete) {
      download.waitedMs += PICTURE_CHECK_MS;
      if (download.waitedMs <= download.patienceMs) continue;
      download.patienceMs *= 2;
    }
    download.waitedMs = 0;
    image.src = download.src = `${url}?try=${++download.tries}`;
  }
}, PICTURE_CHECK_MS);

/**
 * Lettered and coloured as on the stage. With `ticked` they are checkboxes.
 * @type {(question: Pick<Question, "options" | "option_pictures">,
 *   pick: (index: number) => void, ticked?: number[]) => Content}
 */
export function tiles({ options: labels = [], option_pictures: pictures }, pick, ticked) {
  const many = labels.length > 4;
  const paired = many && !ticked && labels.every((label) => label.length <= 8);
  const shape = pictures ? ["pictured"] : [many && "many", paired && "paired"];
  const classes = ["tiles", sizeClass(...labels), labels.length === 2 && "two", ...shape];
  return h("div", { class: classes.filter(Boolean).join(" ") },
    labels.map((label, index) => h("button", {
      type: "button",
      class: "tile",
      onclick: () => pick(index),
      ...(ticked && { role: "checkbox", "aria-checked": String(ticked.includes(index)) }),
    },
    h("span", { class: "face" }, h("b", {}, "ABCDEFGH"[index]), " ", quoted(label)),
    pictures?.[index] ? picture(pictures[index]) : undefined)));
}
