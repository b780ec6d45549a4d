// Controls that several kinds of question share.

import { h } from "../dom.js";
import { _, format } from "../i18n.js";
import { field } from "./parts.js";

/** @import { Content, Props, Sheet, TypedOptions } from "../types" */

const HOLD_MS = 300;
// More than browsers allow a tap, so that a finger's drop is never also a click.
const SLOP_PX = 16;
const SCROLL_EDGE_PX = 64;
const SCROLL_PX_PER_MS = 0.6;

/** @param {string} text */
export const instruction = (text) => h("p", { class: "instruction" }, text);

/** @type {<T>(answer: T | undefined, submit: (answer: T) => void, unready?: Content) => Content} */
export const sendButton = (answer, submit, unready = _("Send")) => h("button", {
  type: "button",
  id: "send",
  class: "primary",
  "aria-disabled": String(!answer),
  onclick: () => answer && submit(answer),
}, answer ? _("Send") : unready);

/** @param {string} text */
export const typedAnswer = (text) => text.trim() || undefined;

/**
 * Send stands beside the field and everything else above it, since browsers keep only the field clear of the keyboard.
 * @type {(sheet: Sheet<string, string>, options: TypedOptions) => Content}
 */
export function typedForm({ draft = "", refused, write, submit }, { label, advice, keys, ...input }) {
  const answer = typedAnswer(draft);
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (answer) submit(answer);
  };
  const problem = refused
    ? advice ?? _("That could not be sent. Use letters, digits or emoji.")
    : draft.length >= input.maxlength && format(_("There is room for %s characters."), input.maxlength);
  return h("form", { class: "typed", onsubmit },
    h("p", { id: "problem", role: "alert" }, problem),
    h("div", {}, h("label", { for: "entry" }, label), keys),
    h("div", {},
      field(refused, {
        value: draft,
        dir: "auto",
        autocapitalize: "off",
        writingsuggestions: "false",
        enterkeyhint: "send",
        "data-focus": true,
        oninput: ({ target }) => write(target.value),
        ...input,
      }),
      h("button", { class: "primary", "aria-disabled": String(!answer) }, _("Send"))));
}

export const grip = () => h("span", { class: "grip" });

let dragging = false;

/** A mouse clicks whatever it lets go of, however far it has carried it. */
function ignoreComingClick() {
  const ignore = (/** @type {Event} */ event) => event.stopPropagation();
  addEventListener("click", ignore, true);
  setTimeout(() => removeEventListener("click", ignore, true));
}

/** @type {(down: PointerEvent & {target: Element, currentTarget: HTMLElement}, drop: (row: number) => void) => void} */
function drag(down, drop) {
  const item = down.currentTarget;
  if (!down.isPrimary || down.button !== 0 || item.closest(":disabled") || down.target.closest(".arrow")) return;
  const list = /** @type {HTMLElement} */ (item.closest(".rows"));
  const rows = [...list.children];
  const bottoms = rows.map((row) => row.getBoundingClientRect().bottom + scrollY);
  const lastScroll = document.body.offsetHeight - innerHeight;
  // The eye follows the item's middle, but that of a very tall one could never reach the ends of the list.
  const toMiddle = item.getBoundingClientRect().top + item.offsetHeight / 2 - down.clientY;
  const aim = Math.max(-SCROLL_EDGE_PX, Math.min(toMiddle, SCROLL_EDGE_PX));
  let { clientX: x, clientY: y } = down;
  let [frame, over, drawnAt] = [0, -1, 0];

  // A swipe has to scroll a long list, so there a finger drags by the grip, or after holding still.
  dragging = down.pointerType === "mouse" || down.target.matches(".grip") || lastScroll <= 0;
  const hold = setTimeout(() => {
    dragging = true;
    draw();
  }, HOLD_MS);

  function draw() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(draw);
    const top = Number(document.querySelector("header")?.offsetHeight);
    const towardsStart = y < Math.min(top + SCROLL_EDGE_PX, down.clientY - SLOP_PX);
    const towardsEnd = y > Math.max(innerHeight - SCROLL_EDGE_PX, down.clientY + SLOP_PX);
    const distance = drawnAt && (performance.now() - drawnAt) * SCROLL_PX_PER_MS;
    drawnAt = performance.now();
    if (towardsStart || towardsEnd) scrollTo(0, Math.min(lastScroll, scrollY + (towardsStart ? -distance : distance)));

    over = Math.min(bottoms.filter((bottom) => bottom < y + aim + scrollY).length, rows.length - 1);
    rows.forEach((row, index) => row.toggleAttribute("data-over", index === over));
    list.style.setProperty("--lifted", `${item.offsetHeight}px`);
    item.toggleAttribute("data-dragged", true);
    const sideways = rows.includes(item) ? 0 : x - down.clientX;
    item.style.transform = `translate(${sideways}px, ${y + scrollY - down.pageY}px)`;
  }

  const moved = () => Math.hypot(x - down.clientX, y + scrollY - down.pageY) > SLOP_PX;

  document.onpointermove = (event) => {
    if (event.pointerId !== down.pointerId) return;
    ({ clientX: x, clientY: y } = event);
    if (!moved()) return;
    clearTimeout(hold);
    if (dragging) draw();
  };
  document.onpointerup = document.onpointercancel = (event) => {
    if (event.pointerId !== down.pointerId) return;
    document.onpointermove = document.onpointerup = document.onpointercancel = null;
    clearTimeout(hold);
    cancelAnimationFrame(frame);
    dragging = false;
    rows[over]?.removeAttribute("data-over");
    item.removeAttribute("data-dragged");
    item.style.transform = "";
    if (event.type !== "pointerup" || over < 0 || !moved() || !item.isConnected) return;
    ignoreComingClick();
    drop(over);
  };
}

/** @type {(drop: (row: number) => void) => Props} For an element in `.rows` that can be dropped on any of them. */
export const draggable = (drop) => ({
  onpointerdown: (event) => drag(event, drop),
  ontouchmove: (event) => {
    if (dragging) event.preventDefault();
  },
});
