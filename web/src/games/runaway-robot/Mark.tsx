import { Icon } from "../../shell/ui/Icon";

/** Shows a tick or a cross on the corner of a guess. */
export function Mark({ right }: { right: boolean }) {
  return (
    <span class={`rr-mark fades ${right ? "rr-right" : ""}`}>
      <Icon name={right ? "check" : "close"} />
    </span>
  );
}
