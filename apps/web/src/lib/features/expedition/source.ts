import { DeviceExpedition, DeviceMatch } from '@raiders/client';
import type { Charm } from '@raiders/engine';
import { Refusal, type ExpeditionView, type MyExpeditions } from '@raiders/protocol';
import { mayStart } from '$lib/common/games/stakes.ts';
import { t } from '$lib/kit/i18n.svelte.ts';
import { storage } from '$lib/kit/storage.svelte.ts';
import type { PlayProps } from '$lib/play/props.ts';
import { api } from '$lib/session/api.ts';
import { countRelics } from '$lib/session/progress.ts';
import { session } from '$lib/session/session.svelte.ts';

/** Where the expedition screens get their data: the server, or this device when offline. */
export interface ExpeditionSource {
  read(): Promise<MyExpeditions>;
  /** Starts the next board. Null if the player chooses to keep another game. */
  goOn(choice: { relaxed: boolean; charm?: Charm }): Promise<ExpeditionView | null>;
  end(id: string): Promise<unknown>;
  follow?: PlayProps['follow'];
  /** Set if the source has only relaxed expeditions and no leaderboard: the text that says so. */
  readonly relaxedOnly?: string;
}

export const server: ExpeditionSource = {
  async read() {
    await session.ensurePlayer();
    return api('GET /api/expedition');
  },
  async goOn(body) {
    if (!(await mayStart('expedition'))) return null;
    return (await api('POST /api/expedition/runs', { body })).expedition;
  },
  end: (id) => api('POST /api/expedition/:id/ending', { params: { id } }),
};

const saved = new DeviceExpedition(storage);

export const underWay = (): ExpeditionView | null => (saved.view?.over ? null : saved.view);

/** The offline expedition, which is stored on this device. */
export const onDevice: ExpeditionSource = {
  async read() {
    const journey = session.device?.journey ?? (await session.device?.loadJourney());
    if (!journey) throw new Refusal('not-found');
    const { view } = saved;
    return { unlocked: countRelics(journey) > 0, expeditions: view ? [view] : [], best: null };
  },
  goOn: async ({ charm }) => saved.goOn(charm),
  end: async () => saved.end(),
  follow(id, onChange) {
    const match = saved.read(id);
    if (!match) throw new Refusal('not-found');
    session.device?.setLocal(true);
    return new DeviceMatch(match, saved, onChange);
  },
  get relaxedOnly() {
    return t.offline.expedition.note;
  },
};
