import { h } from "../dom.js";
import { _, format } from "../i18n.js";
import { draggable, grip, instruction, sendButton } from "../screens/controls.js";
import { quoted, sizeClass, withCode } from "../screens/parts.js";

/** @import { Content, Kind, Question } from "../types" */

/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowUp: -1, ArrowDown: 1 };

/** @type {(question: Question, order: number[]) => Content[]} */
const describe = ({ options = [] }, order) =>
  order.map((item, place) => format(_("%s. %s"), place + 1, withCode(options[item])));

/** @type {Kind<number[], number[], {order: number[], moved?: number}>} */
export const order = {
  input({ options = [] }, { draft = { order: [...options.keys()] }, write, submit }) {
    const { order, moved } = draft;

    /** @type {(from: number, to: number) => void} */
    function move(from, to) {
      const others = order.filter((_item, place) => place !== from);
      write({ order: [...others.slice(0, to), order[from], ...others.slice(to)], moved: to });
    }

    /** @type {(from: number, by: number) => void} The focus goes with the item, ready for another step. */
    function step(from, by) {
      if (!(from + by in order)) return;
      move(from, from + by);
      document.getElementById(`step${by}-${from + by}`)?.focus();
    }

    /** @type {(place: number, by: number, name: string) => Content} */
    const arrow = (place, by, name) => h("button", {
      type: "button",
      id: `step${by}-${place}`,
      class: by < 0 ? "arrow" : "arrow down",
      "aria-label": name,
      "aria-describedby": `item-${place}`,
      "aria-disabled": String(!(place + by in order)),
      onclick: () => step(place, by),
      onkeydown: (event) => {
        if (!KEY_STEPS[event.key]) return;
        event.preventDefault();
        step(place, KEY_STEPS[event.key]);
      },
    });

    return [
      instruction(_("Drag into order, or use the arrows")),
      h("ol", { class: `rows order ${sizeClass(...options)}` }, order.map((item, place) =>
        h("li", { class: place === moved && "moved", ...draggable((to) => move(place, to)) },
          grip(),
          quoted(options[item], { id: `item-${place}` }),
          h("span", { class: "arrows" }, arrow(place, -1, _("Move up")), arrow(place, 1, _("Move down")))))),
      h("p", { class: "unseen", "aria-live": "polite" },
        moved !== undefined && format(_("%s is now %s of %s"), quoted(options[order[moved]]), moved + 1, order.length)),
      sendButton(order, submit),
    ];
  },
  answerIn: ({ order }) => order,
  describe,
  describeKey: (question, { correct }) => describe(question, correct),
  // By text, as the host does: nobody can tell two equal items apart.
  check: ({ options = [] }, order, { correct }) =>
    order.map((item, place) => options[item] === options[correct[place]]),
};
