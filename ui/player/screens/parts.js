// Pieces that several screens share.

import { h } from "../dom.js";

/** @import { Content, Props } from "../types" */

/** @param {string} text Someone's own words, whose direction must not spill into the sentence around them. */
export const isolated = (text) => h("bdi", {}, text);

/** @param {string[]} texts The more there is to read, or the longer a word, the smaller the type. */
export function sizeClass(...texts) {
  const length = Math.max(...texts.map((text) => text.length));
  const word = Math.max(...texts.flatMap((text) => text.split(/\s/)).map((text) => text.length));
  return length > 160 || word > 20 ? "long" : length > 60 || word > 13 ? "medium" : "short";
}

/** @type {(content: Content, props?: Props) => Content} */
export const heading = (content, props) => h("h1", { tabindex: -1, ...props }, content);

/** @param {string} text */
export const quotedHeading = (text) => heading(text, { dir: "auto", class: `quoted ${sizeClass(text)}` });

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

/** @type {(labels: string[], pick: (index: number) => void) => Content} Lettered and coloured as on the stage. */
export function tiles(labels, pick) {
  const many = labels.length > 4;
  const paired = many && labels.every((label) => label.length <= 8);
  const classes = ["tiles", sizeClass(...labels), labels.length === 2 && "two", many && "many", paired && "paired"];
  return h("div", { class: classes.filter(Boolean).join(" ") },
    labels.map((label, index) =>
      h("button", { type: "button", class: "tile", onclick: () => pick(index) },
        h("span", { class: "face" }, h("b", {}, "ABCDEFGH"[index]), " ", isolated(label)))));
}
