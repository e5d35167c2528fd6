const DOUBLE_TAP_MS = 600;

/** Gives a test for whether a tap is only the second half of a double tap on the same thing. */
export function doubleTaps(): (thing?: string) => boolean {
  let last = { thing: '', at: -Infinity };
  return (thing = '') => {
    const at = performance.now();
    if (thing === last.thing && at - last.at < DOUBLE_TAP_MS) return true;
    last = { thing, at };
    return false;
  };
}
