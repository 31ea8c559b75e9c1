import { useEffect, useState } from "preact/hooks";
import { Refused } from "./api";

export interface Loaded<T> {
  value?: T;
  error?: unknown;
}

const RETRY_MS = 2000;

/** Loads whenever the key changes, and keeps trying while the server can't be reached. */
export function useLoaded<T>(key: string | undefined, load: (key: string) => Promise<T>): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T> & { key?: string }>({});
  useEffect(() => {
    if (key === undefined) return;
    let wanted = true;
    const attempt = () =>
      load(key).then(
        (value) => wanted && setLoaded({ key, value }),
        (error) => {
          if (!wanted) return;
          setLoaded({ key, error });
          if (error instanceof Refused && error.code === "unreachable") setTimeout(attempt, RETRY_MS);
        },
      );
    attempt();
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded.key === key ? loaded : {};
}
