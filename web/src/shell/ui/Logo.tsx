import { useEffect } from "preact/hooks";
import { t } from "../words.en";

export function Logo() {
  const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href;
  return <img class="logo" src={icon} alt="" />;
}

export function useTitle(...parts: (string | false | undefined)[]): void {
  const title = [...parts.filter(Boolean), t.product].join(" · ");
  useEffect(() => {
    document.title = title;
  }, [title]);
}
