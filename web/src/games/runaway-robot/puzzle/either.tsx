import type { ComponentType } from "preact";
import type { View } from "../types.gen";
import type { With } from "./types";

/** Returns a component that shows the one or the other, by whether the match is a puzzle. */
export function either<Props extends { view: View }>(
  InGame: ComponentType<Props>,
  InPuzzle: ComponentType<With<Props>>,
): ComponentType<Props> {
  return (props) => (props.view.puzzle ? <InPuzzle {...props} puzzle={props.view.puzzle} /> : <InGame {...props} />);
}
