import type { PartyAction, PartySettings, PartyView } from '@raiders/protocol';
import type { HeadlessPlayer } from './player.ts';
import { until } from './until.ts';

export type Partygoer = Awaited<ReturnType<typeof watchParty>>;

/** Follows a party without joining it. */
export async function watchParty(
  player: HeadlessPlayer,
  code: string,
  onView?: (view: PartyView) => void,
) {
  let latest: PartyView | null = null;
  const close = player.connection.follow(`party:${code}`, (message) => {
    if (message.type !== 'party') return;
    latest = message.party;
    onView?.(latest);
  });
  await until(() => latest);
  return {
    player,
    code,
    close,
    get view() {
      return latest as PartyView;
    },
    steer: (body: PartyAction) =>
      player.api('POST /api/parties/:code/actions', { params: { code }, body }),
    join: (nickname: string) =>
      player.api('POST /api/parties/:code/members', { params: { code }, body: { nickname } }),
    /** My board in this round, once it is out. */
    board: async (round: number) =>
      player.follow((await until(() => latest?.round === round && latest.me?.matchId)) as string),
  };
}

export async function hostParty(
  host: HeadlessPlayer,
  settings: Partial<PartySettings> = {},
  onView?: (view: PartyView) => void,
) {
  const { code } = await host.api('POST /api/parties', { body: { settings } });
  return watchParty(host, code, onView);
}

export async function joinParty(player: HeadlessPlayer, code: string, nickname: string) {
  const partygoer = await watchParty(player, code);
  await partygoer.join(nickname);
  return partygoer;
}
