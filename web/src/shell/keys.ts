/** Returns the letter that a US keyboard has in the place of this key, in lower case. */
export function letterInPlace({ code }: KeyboardEvent): string | undefined {
  return code.match(/^Key([A-Z])$/)?.[1]?.toLowerCase();
}

/**
 * Returns the name of the key that was pressed, for looking up a shortcut. A Latin letter is named in lower case,
 * wherever the layout puts it. On a layout with other letters, such as Russian, a key goes by the Latin letter printed
 * beside them.
 */
export function keyOf(event: KeyboardEvent): string {
  if (/^[a-z]$/i.test(event.key)) return event.key.toLowerCase();
  return letterInPlace(event) ?? event.key;
}
