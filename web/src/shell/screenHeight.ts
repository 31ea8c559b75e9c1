import { signal } from "@preact/signals";

/** Less than this is a toolbar, and no keyboard. */
const LOWEST_KEYBOARD = 120;

/** How many pixels of the page's height are in sight, above any keyboard. */
export const screenHeight = signal(0);

/**
 * Keeps `--screen-height` true. On an iPhone, `100vh` would reach under the toolbar. And its keyboard covers the page,
 * and slides it up, where Android's makes it shorter: only `visualViewport` tells.
 */
export function trackScreenHeight(): void {
  const root = document.documentElement;
  const hasDvh = CSS.supports("height", "100dvh");
  function measure() {
    const { height = innerHeight, offsetTop = 0, scale = 1 } = window.visualViewport ?? {};
    const covered = scale < 1.01 && root.clientHeight - height > LOWEST_KEYBOARD;
    const before = screenHeight.peek();
    screenHeight.value = covered ? height : root.clientHeight;
    root.toggleAttribute("data-keyboard", covered);
    root.style.setProperty("--screen-top", covered ? `${offsetTop}px` : "");
    root.style.setProperty("--screen-height", covered ? `${height}px` : hasDvh ? "" : `${innerHeight}px`);
    // The phone brought the field into sight before the room or the sheet around it became shorter.
    if (covered && height !== before && document.activeElement?.closest(".room, .sheet"))
      document.activeElement.scrollIntoView({ block: "nearest" });
  }
  addEventListener("resize", measure);
  for (const change of ["resize", "scroll"]) window.visualViewport?.addEventListener(change, measure);
  measure();
}
