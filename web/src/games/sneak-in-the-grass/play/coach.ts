import type { View } from "../types";

export function tipFor(_: View): string {
  return "";
}
