/** Keeps `--screen-height` true in a browser without `dvh`. On an iPhone, `100vh` would reach under the toolbar. */
export function trackScreenHeight(): void {
  if (CSS.supports("height", "100dvh")) return;
  const measure = () => document.documentElement.style.setProperty("--screen-height", `${innerHeight}px`);
  addEventListener("resize", measure);
  measure();
}
