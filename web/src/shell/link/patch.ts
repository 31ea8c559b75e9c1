type Fields = Record<string, unknown>;

/**
 * Returns the value after a patch, as the reference describes them. What it leaves alone is shared with the old value.
 */
export function patched<T>(old: T, patch: unknown): T {
  if (typeof patch !== "object" || patch === null || Array.isArray(patch)) return patch as T;
  if ("=" in patch) return patch["="] as T;
  if (!Array.isArray(old)) {
    const changed = Object.entries(patch).map(([key, part]) => [key, patched((old as Fields)[key], part)]);
    return { ...old, ...Object.fromEntries(changed) };
  }
  const { drop, length, ...items } = patch as { drop?: number; length?: number };
  const list = old.slice(drop).slice(0, length);
  for (const [place, part] of Object.entries(items)) list[Number(place)] = patched(list[Number(place)], part);
  return list as T;
}
