import { withoutNameMarks } from "../wording";
import "./fitted-name.css";

/** Returns the letters on the longer of two lines that hold this name, with no word broken. */
export function longestLine(name: string): number {
  const lines = [...name.matchAll(/[ -]/g)].map(({ index }) => Math.max(index + 1, name.length - index - 1));
  return Math.min(name.length, ...lines);
}

/** Shows a name whole in a narrow place: a long one takes a second line, and gets smaller. */
export function FittedName({ name }: { name: string }) {
  return (
    <bdi class="fitted-name" style={{ "--letters": longestLine(withoutNameMarks(name)) }}>
      {name}
    </bdi>
  );
}
