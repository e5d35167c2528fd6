// A slow phone needs several frames for what a fast one does in one. These spread such work out.
import { untrack } from 'svelte';

/** Runs `work` in a task of its own, once the next frame is drawn. Returns a way to call it off. */
export function afterPaint(work: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const frame = requestAnimationFrame(() => (timer = setTimeout(work)));
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}

/** A value as it was a frame ago. Create it while a component starts. */
export function trailing<Value>(read: () => Value): { readonly value: Value } {
  let value = $state.raw(untrack(read));
  $effect(() => {
    const latest = read();
    afterPaint(() => (value = latest));
  });
  return {
    get value() {
      return value;
    },
  };
}

/** Counts to `last`, one a frame, and jumps there once `slowly` is false. */
export function counting(last: () => number, slowly: () => boolean): { readonly value: number } {
  let count = $state(0);
  $effect(() => {
    if (slowly() && count < last()) return afterPaint(() => count++);
  });
  const value = $derived(slowly() ? count : last());
  return {
    get value() {
      return value;
    },
  };
}
