import { useEffect, useState } from "preact/hooks";
import { words } from "./words.en";

const PAGE_MS = 8000;

/** Returns a long list a page at a time, since nobody scrolls a TV. `label` is empty if there is only one page. */
export function usePages<T>(items: T[], most: number): { shown: T[]; label: string } {
  const pages = Math.ceil(items.length / most) || 1;
  const [page, setPage] = useState(0);
  useEffect(() => {
    setPage(0);
    if (pages === 1) return;
    const timer = setInterval(() => setPage((last) => (last + 1) % pages), PAGE_MS);
    return () => clearInterval(timer);
  }, [pages]);
  const size = Math.ceil(items.length / pages);
  const first = (page % pages) * size;
  return { shown: items.slice(first, first + size), label: pages > 1 ? words.page(page % pages, pages) : "" };
}
