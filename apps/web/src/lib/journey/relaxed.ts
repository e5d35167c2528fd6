import { Remembered } from '$lib/ui/remembered.svelte.ts';

/** Whether levels start without a clock. */
export const relaxed = new Remembered<boolean>('relaxed', false);
