import { DeviceExpedition, DeviceMatch } from '@raiders/client';
import { Refusal, type ExpeditionView } from '@raiders/protocol';
import type { Source } from '$lib/expedition/source.ts';
import { countRelics } from '$lib/journey/progress.ts';
import { session } from '$lib/session/session.svelte.ts';
import { storage } from '$lib/ui/storage.ts';
import { words } from './words.ts';

const kept = new DeviceExpedition(storage);

export const underWay = (): ExpeditionView | null => (kept.view?.over ? null : kept.view);

/** The device's own expedition, for the screens that otherwise show the server's. */
export const onDevice: Source = {
  async read() {
    const journey = session.device?.journey ?? (await session.device?.loadJourney());
    if (!journey) throw new Refusal('not-found');
    const { view } = kept;
    return { unlocked: countRelics(journey) > 0, expeditions: view ? [view] : [], best: null };
  },
  goOn: async ({ charm }) => kept.goOn(charm),
  end: async () => kept.end(),
  follow(id, onChange) {
    const match = kept.read(id);
    if (!match) throw new Refusal('not-found');
    session.device?.setAlone(true);
    return new DeviceMatch(match, kept, onChange);
  },
  get relaxedOnly() {
    return words.t.expedition.note;
  },
};
