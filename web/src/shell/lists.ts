/** Returns a list's last item, if it has any. `list.at(-1)` is past the floor. */
export function lastOf<T>(list: ArrayLike<T> | undefined): T | undefined {
  return list?.[list.length - 1];
}
