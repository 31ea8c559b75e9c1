import { useEffect, useState } from "preact/hooks";
import { getJson, isTemporary } from "./api";

export interface Loaded<T> {
  value?: T;
  error?: unknown;
}

export const RETRY_MS = 2000;

/** Loads whenever the key changes, and keeps trying while the trouble is of a kind that passes. */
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
          if (isTemporary(error)) setTimeout(() => wanted && attempt(), RETRY_MS);
        },
      );
    attempt();
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded.key === key ? loaded : {};
}

const SOONEST_RELOAD_MS = 5000;

/** Loads a part of the client's own code. */
export function useChunk<T>(key: string | undefined, load: () => Promise<T>): Loaded<T> {
  return useLoaded(key, async () => {
    try {
      return await load();
    } catch (error) {
      // A browser remembers a failed import, so only a new page can try again. That waits until the server answers.
      await getJson("healthz");
      setTimeout(() => location.reload(), SOONEST_RELOAD_MS - performance.now());
      throw error;
    }
  });
}
