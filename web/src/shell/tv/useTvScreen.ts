import { useLayoutEffect } from "preact/hooks";
import { isTvPage } from "../preferences";
import { useArrows } from "./useArrows";

/** Makes the page a TV's: dark, sized to the screen, and steered by a remote control. */
export function useTvScreen(): void {
  useArrows();
  useLayoutEffect(() => {
    document.documentElement.classList.add("tv");
    isTvPage.value = true;
    return () => {
      document.documentElement.classList.remove("tv");
      isTvPage.value = false;
    };
  }, []);
}
