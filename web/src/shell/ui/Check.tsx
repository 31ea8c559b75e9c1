import type { ComponentChildren } from "preact";

export function Check(props: { checked: boolean; onChange: (() => unknown) | undefined; children: ComponentChildren }) {
  return (
    <label class="check">
      <input type="checkbox" checked={props.checked} disabled={!props.onChange} onChange={() => props.onChange?.()} />
      <i class="check-box" />
      <span>{props.children}</span>
    </label>
  );
}
