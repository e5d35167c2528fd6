import { untrack } from 'svelte';
import { vibration } from '../settings.svelte.ts';
import { StoredValue } from '../storage.svelte.ts';
import { CUES, type Cue, type Note } from './cues.ts';
import { createSynth } from './synth.ts';

export type { Cue };

const muted = new StoredValue<boolean>('muted', false);
let context = $state.raw<AudioContext>();
let synth: ReturnType<typeof createSynth> | undefined;

// eslint-disable-next-line floor/functions -- where it is missing, any gesture counts
const untouched = () => navigator.userActivation?.hasBeenActive === false;

/** Browsers allow sound only after a gesture, and phones suspend it again after a call. */
function wake(): void {
  if (muted.value || untouched()) return;
  context ??= new AudioContext();
  synth ??= createSynth(context.destination);
  // A refusal leaves the game silent until the next gesture tries again.
  if (context.state !== 'running') context.resume().catch(() => {});
}

if (typeof AudioContext !== 'undefined') {
  for (const gesture of ['pointerup', 'touchend', 'keydown']) {
    addEventListener(gesture, wake, { capture: true, passive: true });
  }
}

export const sound = {
  get muted(): boolean {
    return muted.value;
  },

  /** There is none before the first gesture, or while muted. */
  get context(): AudioContext | undefined {
    return muted.value ? undefined : context;
  },

  /** `step` raises the pitch: the combo for a link, 0 to 2 for a star. */
  play(cue: Cue, step = 0, buzzMs = 0): void {
    this.perform(CUES[cue](step), buzzMs);
  },

  /** Plays any notes, with a vibration where the device has one. */
  perform(notes: readonly Note[], buzzMs = 0): void {
    untrack(() => {
      // Notes given to a suspended context would all sound at once when it resumes.
      if (this.context?.state === 'running') synth?.(notes);
      // eslint-disable-next-line floor/functions -- an iPhone goes without
      if (buzzMs && vibration.value && !untouched()) navigator.vibrate?.(buzzMs);
    });
  },

  toggle(): void {
    muted.value = !muted.value;
    if (muted.value) context?.suspend().catch(() => {});
    else wake();
  },
};
