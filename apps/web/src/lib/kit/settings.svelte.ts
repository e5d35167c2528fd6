// The player's preferences, which are stored in this browser.
import { StoredValue } from './storage.svelte.ts';

/** A preference that is on if the player chose it, or if the device's own settings ask for it. */
class DevicePreference {
  readonly chosen: StoredValue<boolean>;
  asked = $state(false);

  constructor(key: string, query: string) {
    const device = matchMedia(query);
    this.chosen = new StoredValue<boolean>(key, false);
    this.asked = device.matches;
    device.addEventListener('change', ({ matches }) => (this.asked = matches));
  }

  get on(): boolean {
    return this.asked || this.chosen.value;
  }
}

/** Styles know these two as the classes `calm` and `contrast` of the root element. */
export const calm = new DevicePreference('calm', '(prefers-reduced-motion: reduce)');
export const contrast = new DevicePreference('contrast', '(prefers-contrast: more)');

export const music = new StoredValue<boolean>('music', false);
export const vibration = new StoredValue<boolean>('vibration', true);

/** The scenery behind the page, which the music follows. */
export const scenery = $state<{ scene?: string }>({});

/** Whether levels start without a clock. */
export const relaxed = new StoredValue<boolean>('relaxed', false);

/** Set by the first attack that is fired in this browser. Until then, the lesson is shown. */
export const hasFought = new StoredValue<boolean>('fought', false);
