// A browser's translation puts elements of its own in place of text nodes, and Preact would go on writing into the
// old ones. So no text is ever changed in place: an element with other words is another element.

import { type ComponentChildren, h, options, toChildArray, type VNode } from "preact";

type Props = { children?: ComponentChildren; role?: string; "aria-live"?: string };

const isWords = (child: unknown) => typeof child !== "object" && String(child).trim() !== "";

function wordsIn(children: ComponentChildren): string {
  return toChildArray(children)
    .map((child) => (typeof child === "object" ? wordsIn(child.props.children) : child))
    .join("");
}

options.vnode = (vnode: VNode<Props>) => {
  const { type, props } = vnode;
  if (typeof type !== "string" || !props.children) return;
  const children = toChildArray(props.children);
  if (!children.some(isWords)) return;
  // A screen reader listens to a live region, so that has to stay.
  const isLive = props["aria-live"] || props.role === "status" || props.role === "alert";
  if (isLive) props.children = h("span", null, children);
  else vnode.key = `${vnode.key ?? ""} ${wordsIn(children)}`;
};
