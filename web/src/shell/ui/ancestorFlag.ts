import type { RefCallback } from "preact";

/**
 * Returns a ref that keeps an attribute on an element's ancestor for as long as the element is on the page. It lets a
 * style sheet do what `:has()` would, which is past the floor. Call it once, outside any component.
 */
export function ancestorFlag(ancestorSelector: string, attribute: `data-${string}`): RefCallback<Element> {
  const holders = new WeakMap<Element, number>();
  function count(ancestor: Element, change: number) {
    const total = (holders.get(ancestor) ?? 0) + change;
    holders.set(ancestor, total);
    ancestor.toggleAttribute(attribute, total > 0);
  }
  return (element) => {
    const ancestor = element?.closest(ancestorSelector);
    if (!ancestor) return;
    count(ancestor, 1);
    return () => count(ancestor, -1);
  };
}
