/** Returns the first and the number of the columns or rows that hold all the `wanted`, and at least `fewest`. */
export function span(wanted: number[], fewest: number, all: number): [first: number, count: number] {
  const [least, most] = [Math.max(0, Math.min(...wanted)), Math.min(all - 1, Math.max(...wanted))];
  const count = Math.min(all, Math.max(fewest, most - least + 1));
  return [Math.max(0, Math.min(all - count, Math.ceil((least + most + 1 - count) / 2))), count];
}
