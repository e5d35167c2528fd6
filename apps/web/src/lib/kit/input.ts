/**
 * The lower-case letter or digit that a press stands for as a shortcut, if any. A key that types
 * neither, as on AZERTY's top row or a Russian layout, goes by its place on the keyboard.
 */
export function shortcutOf(event: KeyboardEvent): string | undefined {
  if (event.repeat || event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const typed = /^[a-z\d]$/i.exec(event.key)?.[0];
  return (typed ?? /^(?:Key|Digit)(.)$/.exec(event.code)?.[1])?.toLowerCase();
}

const DOUBLE_TAP_MS = 600;

/** Returns a function that is true for a second tap on the same thing in quick succession. */
export function doubleTaps(): (thing?: string) => boolean {
  let last = { thing: '', at: -Infinity };
  return (thing = '') => {
    const at = performance.now();
    if (thing === last.thing && at - last.at < DOUBLE_TAP_MS) return true;
    last = { thing, at };
    return false;
  };
}

/** Sets a `select`'s value. Its `value` attribute would add Svelte's code for that to the first level. */
export const selecting =
  (value: string | number) =>
  (select: HTMLSelectElement): void => {
    select.value = String(value);
  };
