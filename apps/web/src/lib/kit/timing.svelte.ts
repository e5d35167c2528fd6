// Helpers for when things happen. Those that hold state must be created while a component starts.
import { untrack } from 'svelte';

/** Runs `work` in a task of its own, once the next frame is drawn. Returns a function to cancel it. */
export function afterPaint(work: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const frame = requestAnimationFrame(() => (timer = setTimeout(work)));
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}

/** A value that follows another one frame later. It keeps work out of the frame of a tap. */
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

/**
 * Counts up to `last` by one each frame, to spread rendering out. It jumps to `last` once `slowly`
 * is false.
 */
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

/** Calls `react` when the value changes, but not for its first value or for anything `react` reads. */
export function watch<Value>(
  read: () => Value,
  react: (value: Value, before: Value) => void,
): void {
  let before = untrack(read);
  $effect(() => {
    const value = read();
    if (value !== before) untrack(() => react(value, before));
    before = value;
  });
}

/** A value that goes back to null `ms` after it is set, for things that are shown briefly. */
export function temporary<Value>(ms: number): { value: Value | null } {
  let value = $state.raw<Value | null>(null);
  $effect(() => {
    if (value === null) return;
    const timer = setTimeout(() => (value = null), ms);
    return () => clearTimeout(timer);
  });
  return {
    get value() {
      return value;
    },
    set value(next) {
      value = next;
    },
  };
}
