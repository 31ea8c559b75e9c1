import { useEffect, useRef, useState } from "preact/hooks";

/** Returns a replay's position and controls. A real-time match runs by itself, in game time, until it is stopped. */
export function useReplayPosition(first: number, last: number | undefined, tickMs: number | null | undefined) {
  const [reached, setStep] = useState(0);
  const step = Math.max(first, reached);
  const [wanted, setWanted] = useState(true);
  const anchor = useRef({ step: 0, at: 0 });
  const running = wanted && !!tickMs && last !== undefined && step < last;

  const position = () => anchor.current.step + (performance.now() - anchor.current.at) / (tickMs ?? 1);
  function goTo(to: number) {
    anchor.current = { step: to, at: performance.now() };
    setStep(to);
  }
  useEffect(() => {
    if (!running) return;
    goTo(step);
    let frame = requestAnimationFrame(function advance() {
      setStep(Math.min(last, Math.floor(position())));
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [running]);

  function toggle() {
    if (step === last) goTo(first);
    setWanted(!running);
  }
  const now = tickMs ? () => tickMs * (running ? Math.min(position(), step + 2) : step) : undefined;
  return { step, goTo, running, toggle, now };
}
