import { useEffect, useRef } from "preact/hooks";
import type { OptionsProps } from "../../../shell/games";
import { Choice } from "../../../shell/ui/Choice";
import { toast } from "../../../shell/ui/Toasts";
import type { Options, Types } from "../types";
import { w } from "./words.en";

const STYLES = {
  party: { style: "party", place: "arena", garden: null },
  arena: { style: "classic", place: "arena" },
  ground: { style: "classic", place: "ground" },
} satisfies Record<string, Partial<Options>>;

export function modesOf(style: Options["style"]) {
  const modes = ["race", "stealth-coop", "stealth-competitive"] as const;
  return modes.map((value) => ({ value, label: w.modes[value], hint: w.about[style][value] }));
}

/** Shows the choice of style, of which real tiles are one, and says when a pack has changed it. */
export function Style({ options: { style, place }, packs = 0, onChange }: OptionsProps<Types>) {
  const before = useRef({ style, packs });
  useEffect(() => {
    // Packs are loaded further down the page, where the line below is out of sight.
    if (before.current.style === "party" && style === "classic" && packs > before.current.packs) toast(w.switched);
    before.current = { style, packs };
  }, [style, packs]);
  return (
    <>
      <Choice<keyof typeof STYLES>
        legend={w.style}
        value={style === "party" ? style : place}
        choices={(["party", "arena", "ground"] as const).map((value) => ({ value, ...w.styles[value] }))}
        onChange={onChange && ((chosen) => onChange(STYLES[chosen]))}
      />
      {packs > 0 && <p class="hint">{style === "party" ? w.unused : w.needsClassic}</p>}
    </>
  );
}
