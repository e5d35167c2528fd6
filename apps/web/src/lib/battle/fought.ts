import { Remembered } from '$lib/ui/remembered.svelte.ts';

/** Set by the first attack that is fired in this browser. Until then, the lesson is shown. */
export const hasFought = new Remembered<boolean>('fought', false);
