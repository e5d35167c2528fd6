/**
 * The lower-case letter or digit that a press stands for as a shortcut, if any. A key that types
 * neither, as on AZERTY's top row or a Russian layout, goes by its place on the keyboard.
 */
export function shortcutOf(event: KeyboardEvent): string | undefined {
  if (event.repeat || event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const typed = /^[a-z\d]$/i.exec(event.key)?.[0];
  return (typed ?? /^(?:Key|Digit)(.)$/.exec(event.code)?.[1])?.toLowerCase();
}
