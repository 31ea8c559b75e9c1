/**
 * Keeps the page working while the browser translates it, and keeps names out of the translation.
 *
 * A translator swaps text nodes for elements of its own, after which Preact would go on writing to nodes that are no
 * longer on the page. So Preact is given no text nodes to hold: a text is the `textContent` of an element, and writing
 * that sweeps the old translation away. Text that has not changed is left alone, and stays translated.
 */
import { type ComponentChild, Fragment, h, options, type VNode } from "preact";
import { splitAtNames, withoutNameMarks } from "./wording";

type Props = Record<string, unknown>;

/** Holds text that stands beside elements. No style sheet selects it, and a translator moves nothing across it. */
const HOLDER = "x-text";
/** These can't show a holder, and Preact sets no `textContent` in SVG, so a new text gets a new element. */
const REPLACED_WITH_THEIR_TEXT = ["text", "tspan", "title", "desc", "option"];

const isText = (child: unknown) => typeof child === "string" || typeof child === "number";
const isNothing = (child: unknown) => child === null || child === undefined || typeof child === "boolean";

function holderOf(text: string): ComponentChild {
  const parts = splitAtNames(text);
  if (parts.length === 1) return h(HOLDER, { textContent: text, class: text.trim() ? undefined : "blank" });
  // Translators keep a `var` within its sentence, and so can move the name to where the grammar wants it.
  const words = parts.map((part, place) => (place % 2 ? h("var", { translate: false, dir: "auto" }, part) : part));
  return h(HOLDER, { key: text }, words);
}

/**
 * Returns the children with their texts in holders. Neighbouring texts share a holder. The list keeps its length, since
 * Preact matches children by their places.
 */
function withTextsHeld(children: unknown[]): unknown[] {
  const held: unknown[] = [];
  let start: number | undefined;
  for (const child of children) {
    if (isText(child) && child !== "") {
      start ??= held.length;
      held.push(null);
      held[start] = `${held[start] ?? ""}${child}`;
    } else if (isNothing(child) || child === "") {
      held.push(null);
    } else {
      start = undefined;
      held.push(child);
    }
  }
  return held.map((child) => (typeof child === "string" ? holderOf(child) : child));
}

function guard(vnode: VNode<Props>): void {
  const { type, props } = vnode;
  const isElement = typeof type === "string";
  if (type === HOLDER || !(isElement || type === Fragment)) return;
  if (type === "bdi") props.translate ??= false;
  for (const name of ["aria-label", "title", "placeholder"]) {
    if (typeof props[name] === "string") props[name] = withoutNameMarks(props[name]);
  }

  const children = Array.isArray(props.children) ? props.children : [props.children];
  if (!children.some(isText)) return;
  const text = children.filter(isText).join("");
  const onlyText = isElement && children.every((child) => isText(child) || isNothing(child));
  if (onlyText && REPLACED_WITH_THEIR_TEXT.includes(type)) {
    props.children = withoutNameMarks(text);
    vnode.key = `${vnode.key} ${text}`;
  } else if (onlyText && splitAtNames(text).length === 1) {
    props.children = undefined;
    props.textContent = text;
  } else {
    props.children = withTextsHeld(children);
  }
}

/**
 * Makes pages safe to translate, if it is called before anything is rendered. From then on a `bdi` is a name, unless it
 * has the attribute `translate`.
 */
export function allowTranslation(): void {
  const earlier = options.vnode;
  options.vnode = (vnode) => {
    guard(vnode as VNode<Props>);
    earlier?.(vnode);
  };
}
