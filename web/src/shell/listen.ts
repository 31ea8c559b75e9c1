type EventOf<Name> = Name extends keyof HTMLElementEventMap ? HTMLElementEventMap[Name] : Event;

/** Listens for events until the signal is aborted. The `signal` option of `addEventListener` is past the floor. */
export function listenUntil<Name extends string>(
  signal: AbortSignal,
  target: EventTarget,
  names: Name[],
  listener: (event: EventOf<Name>) => void,
  options?: AddEventListenerOptions,
): void {
  for (const name of names) {
    target.addEventListener(name, listener as EventListener, options);
    signal.addEventListener("abort", () => target.removeEventListener(name, listener as EventListener, options));
  }
}
