// Elements as plain data. Unlike a library's virtual DOM, this works out a change now and makes it later.

/**
 * @typedef {Record<string, string | number | boolean | undefined | (() => void)>} Attributes
 *   `key` tells an element from its siblings, and `onclick` is its listener.
 * @typedef {{tag: string, key: unknown, attributes: Attributes, children: Sketch[], text?: string, node?: any}} Sketch
 * @typedef {Sketch | string | false | null | undefined} Child
 * @typedef {(() => void)[]} Changes
 */

/**
 * Strings become text nodes, so no text is ever read as markup.
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 * @returns {Sketch}
 */
export function sketch(tag, attributes, ...children) {
  /** @type {Sketch[]} */
  const kept = [];
  for (const child of children) {
    if (child) kept.push(typeof child === "string" ? { ...sketch("", {}), text: child } : child);
  }
  return { tag, key: attributes.key ?? attributes.class, attributes, children: kept };
}

/**
 * Gives the function that plans how to make an element look like a sketch. Planning changes nothing on the page.
 * A plan is a function too, and is void once another has been carried out.
 * @param {HTMLElement} element
 */
export function makePlanner(element) {
  /** @type {Sketch} */
  let shown = { ...sketch("", {}), node: element };
  return (/** @type {Sketch} */ wanted) => {
    /** @type {Changes} */
    const changes = [];
    compare(shown, wanted, changes);
    return () => {
      for (const change of changes) change();
      shown = wanted;
    };
  };
}

/**
 * @param {Sketch} old
 * @param {Sketch} wanted It takes over the node of the old one.
 * @param {Changes} changes
 */
function compare(old, wanted, changes) {
  const { node } = old;
  wanted.node = node;
  if (old.text !== wanted.text) changes.push(() => node.replaceData(0, node.length, wanted.text));
  for (const name in { ...old.attributes, ...wanted.attributes }) {
    const value = wanted.attributes[name];
    if (value !== old.attributes[name]) changes.push(() => set(node, name, value));
  }

  const spare = [...old.children];
  /** @type {ChildNode | undefined} */
  let previous;
  let reached = -1;
  for (const child of wanted.children) {
    const match = takeMatch(spare, child);
    if (match) compare(match, child, changes);
    else build(child);
    const position = match ? old.children.indexOf(match) : -1;
    const neighbour = previous;
    if (position > reached) reached = position;
    else changes.push(() => (neighbour ? neighbour.after(child.node) : node.prepend(child.node)));
    previous = child.node;
  }
  for (const child of spare) changes.push(() => child.node.remove());
}

/**
 * Takes out the sketch that stands for the same element, if there is one.
 * @param {Sketch[]} spare
 * @param {Sketch} wanted
 */
export function takeMatch(spare, wanted) {
  const found = spare.findIndex(({ tag, key }) => tag === wanted.tag && key === wanted.key);
  return found < 0 ? undefined : spare.splice(found, 1)[0];
}

/** @param {Sketch} wanted */
function build(wanted) {
  wanted.node = wanted.text ? new Text(wanted.text) : document.createElement(wanted.tag);
  for (const name in wanted.attributes) set(wanted.node, name, wanted.attributes[name]);
  for (const child of wanted.children) wanted.node.append(build(child));
  return wanted.node;
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {Attributes[string]} value
 */
function set(element, name, value) {
  if (name === "key") return;
  if (name === "onclick") element.onclick = typeof value === "function" ? value : null;
  else if (value === undefined || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : String(value));
}
