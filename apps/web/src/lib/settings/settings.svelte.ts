// What /settings sets, for this browser. Language, sound and relaxed play are with their features.
import { Remembered } from '$lib/ui/remembered.svelte.ts';

/** A switch that is also on for as long as the device asks for it. */
class Comfort {
  readonly chosen: Remembered<boolean>;
  asked = $state(false);

  constructor(key: string, query: string) {
    const device = matchMedia(query);
    this.chosen = new Remembered<boolean>(key, false);
    this.asked = device.matches;
    device.addEventListener('change', ({ matches }) => (this.asked = matches));
  }

  get on(): boolean {
    return this.asked || this.chosen.value;
  }
}

/** Styles know these two as the classes `calm` and `contrast` of the root element. */
export const calm = new Comfort('calm', '(prefers-reduced-motion: reduce)');
export const contrast = new Comfort('contrast', '(prefers-contrast: more)');

export const music = new Remembered<boolean>('music', false);
export const vibration = new Remembered<boolean>('vibration', true);

/** The scenery behind the page, which the music follows. */
export const scenery = $state({ scene: 'home' });
