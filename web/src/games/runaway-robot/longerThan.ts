import { withoutNameMarks } from "../../shell/wording";

/** Returns the class that sets a text in smaller letters, if it has more than so many. */
export function longerThan(letters: number, text: string): string {
  return withoutNameMarks(text).length > letters ? "rr-long" : "";
}
