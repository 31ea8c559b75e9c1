import { useEffect, useReducer } from "preact/hooks";

/** Redraws the component often enough for it to show a running clock. */
export function useTicking(): void {
  const [, tick] = useReducer<number, void>((ticks) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, 250);
    return () => clearInterval(timer);
  }, []);
}
