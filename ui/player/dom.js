// Screens describe their elements, and patch() changes only what differs. So a view that is sent again disturbs
// neither scrolling, focus, typing nor a tap in progress.

/** @import { Content, Props, Tag } from "./types" */

/** @type {WeakMap<Node, Props>} */
const appliedProps = new WeakMap();

/**
 * `props` holds attributes and `on…` handlers. An element is made afresh when its `data-key` changes.
 * @type {(name: string, props?: Props, ...children: Content[]) => Tag}
 */
export const h = (name, props = {}, ...children) => ({ name, props, children });

/** @type {(content: Content) => (Tag | string)[]} */
const flatten = (content) => (Array.isArray(content) ? content.flatMap(flatten) : [content || ""]);

/** @type {(element: Element, props: Props) => void} */
function applyProps(element, props) {
  const old = appliedProps.get(element);
  for (const name of Object.keys({ ...old, ...props })) {
    const value = props[name];
    if (value === old?.[name]) continue;
    if (name.startsWith("on")) Object.assign(element, { [name]: value });
    else if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  appliedProps.set(element, props);
}

/** @type {(node: Node | undefined, wanted: Tag | string) => Node} */
function update(node, wanted) {
  if (typeof wanted === "string") {
    return node instanceof Text && node.data === wanted ? node : new Text(wanted);
  }
  const reusable =
    node instanceof HTMLElement && node.localName === wanted.name && node.dataset.key === wanted.props["data-key"];
  const element = reusable ? node : document.createElement(wanted.name);
  applyProps(element, wanted.props);
  patch(element, wanted.children);
  return element;
}

/**
 * Absent content keeps its place as empty text, so that its siblings keep their elements when it comes and goes.
 * @type {(parent: Element, content: Content) => void}
 */
export function patch(parent, content) {
  const nodes = [...parent.childNodes];
  const wanted = flatten(content);
  wanted.forEach((child, index) => {
    const node = update(nodes[index], child);
    if (!nodes[index]) parent.append(node);
    else if (node !== nodes[index]) nodes[index].replaceWith(node);
  });
  for (const surplus of nodes.slice(wanted.length)) surplus.remove();
}
