import { untrack } from 'svelte';
import { CUES, type Cue, type Note } from './cues.ts';
import { createSynth } from './synth.ts';

export type { Cue };

const STORAGE_KEY = 'muted';

function wasMuted(): boolean {
  try {
    return localStorage.getItem(STORAGE_KEY) === 'true';
  } catch {
    return false;
  }
}

let muted = $state(wasMuted());
let context: AudioContext | undefined;
let synth: ReturnType<typeof createSynth> | undefined;

/** Browsers allow sound only after a gesture, and phones suspend it again after a call. */
function wake(): void {
  // eslint-disable-next-line floor/functions -- where it is missing, any gesture counts
  if (muted || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  synth ??= createSynth(context);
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
    return muted;
  },

  /** `step` raises the pitch: the combo for a link, 0 to 2 for a star. */
  play(cue: Cue, step = 0, buzzMs = 0): void {
    this.perform(CUES[cue](step), buzzMs);
  },

  /** Plays any notes, with a vibration where the device has one. Muting stills both. */
  perform(notes: readonly Note[], buzzMs = 0): void {
    // Notes given to a suspended context would all sound at once when it resumes.
    if (untrack(() => muted) || context?.state !== 'running') return;
    synth?.(notes);
    // eslint-disable-next-line floor/functions -- an iPhone goes without
    if (buzzMs) navigator.vibrate?.(buzzMs);
  },

  toggle(): void {
    muted = !muted;
    if (muted) context?.suspend().catch(() => {});
    else wake();
    try {
      localStorage.setItem(STORAGE_KEY, String(muted));
    } catch {
      // Storage is blocked or full, so the choice lasts for this visit only.
    }
  },
};
