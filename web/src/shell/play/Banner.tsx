import type { ComponentChildren } from "preact";

/** Shows a line of news with its buttons. `asking` puts the buttons under the text, where a phone has room for two. */
export function Banner(props: { text: string; urgent?: boolean; asking?: boolean; children?: ComponentChildren }) {
  return (
    <div class={`banner ${props.urgent ? "urgent" : ""} ${props.asking ? "asking" : ""}`}>
      <p>{props.text}</p>
      {props.children}
    </div>
  );
}
