import { useEffect, useRef, useState } from "preact/hooks";
import { isTemporary } from "../link/api";
import { RETRY_MS } from "../link/useLoaded";

const PAUSE_MS = 300;

interface Latest<T> {
  /** The last answer, which stays while the next is on its way. */
  value?: T;
  error?: unknown;
  fresh: boolean;
}

/** Asks again when the question has stopped changing, or after trouble that passes. It never has two requests out. */
export function useLatest<T>(question: string | undefined, ask: (question: string) => Promise<T>): Latest<T> {
  const [answer, setAnswer] = useState<{ to?: string; value?: T; error?: unknown }>({});
  const busy = useRef(false);
  const fresh = answer.to === question;
  useEffect(() => {
    if (question === undefined || busy.current || (fresh && !isTemporary(answer.error))) return;
    const timer = setTimeout(
      async () => {
        busy.current = true;
        const got = await ask(question).then(
          (value) => ({ value, error: undefined }),
          (error) => ({ error }),
        );
        busy.current = false;
        setAnswer((last) => ({ ...last, ...got, to: question }));
      },
      fresh ? RETRY_MS : answer.to === undefined ? 0 : PAUSE_MS,
    );
    return () => clearTimeout(timer);
  }, [question, answer]);
  return { ...answer, fresh };
}
