import { useEffect, useState } from "preact/hooks";

/** Renders the component again after so many seconds. */
export function useWakeUp(seconds: number | undefined): void {
  const [, setWakings] = useState(0);
  useEffect(() => {
    if (seconds === undefined) return;
    const timer = setTimeout(() => setWakings((count) => count + 1), seconds * 1000);
    return () => clearTimeout(timer);
  });
}
