import type { ResponseOf } from '@raiders/protocol';
import { StoredValue } from '$lib/kit/storage.svelte.ts';
import { api } from '$lib/session/api.ts';
import { session } from '$lib/session/session.svelte.ts';
import { inviteFor } from './invite.ts';

/** The invite link for a page, kept up to date. Create it while a component starts. */
export class LiveInvite {
  server = $state.raw<ResponseOf<'GET /api/server'>>({
    publicUrl: null,
    lanUrls: [],
    ownComputer: false,
  });
  /** The address that the host has chosen, of several. */
  readonly lanUrl = new StoredValue<string>('lan-url', '');

  constructor(private readonly path: () => string) {
    // Asked again after a reconnect, since the host may have restarted to let friends in.
    $effect(() => {
      if (session.status !== 'online') return;
      api('GET /api/server')
        .then((answer) => (this.server = answer))
        .catch(() => {});
    });
  }

  get current(): ReturnType<typeof inviteFor> {
    const { origin, hostname } = location;
    const here = { origin, hostname, pathname: this.path() };
    return inviteFor(here, this.server, this.lanUrl.value);
  }
}
