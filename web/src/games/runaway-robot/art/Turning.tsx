import { Back, Front } from "./Pieces";
import type { Look } from "./shapes";

/** Shows a tile that turns over when it is given a face. One that is `still` has its face up from the start. */
export function Turning({ tile, still }: { tile: Look | undefined; still?: boolean }) {
  return (
    <span class={`rr-turning ${tile && !still ? "rr-turned" : ""}`}>
      {!(tile && still) && <Back />}
      {tile && (
        <span class={still ? "" : "fades"}>
          <Front tile={tile} />
        </span>
      )}
    </span>
  );
}
