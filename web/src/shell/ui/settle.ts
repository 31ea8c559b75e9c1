const DOUBLE_TAP_MS = 350;

let timer: number | undefined;

/**
 * For a moment, lets taps fall on nothing. A tap often changes what lies under the finger, and the second half of a
 * double tap would then press something that its owner has never seen.
 */
export function settle(milliseconds = DOUBLE_TAP_MS): void {
  document.documentElement.classList.add("settling");
  clearTimeout(timer);
  timer = setTimeout(() => document.documentElement.classList.remove("settling"), milliseconds);
}

export function isSettling(): boolean {
  return document.documentElement.classList.contains("settling");
}
