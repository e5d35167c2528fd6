// How to call each endpoint on an old server. The type makes a new endpoint need a line here.
import { levelLeaderboard, type EndpointName, type RequestOf } from '@raiders/protocol';
import { dayOf, DAY_MS } from '@raiders/server/ops/time';
import { playTry } from '../../support/friends.ts';
import { PASSWORD, type HeadlessPlayer } from '../../support/player.ts';
import type { OldServer } from './old-server.ts';

/** The veteran asks, unless `by` says who does. */
type Call<Name extends EndpointName> = RequestOf<Name> & { by?: HeadlessPlayer };

/** Each does what must come first, which is not timed. Several calls are timed one by one. */
type Calls = {
  [Name in EndpointName]: (server: OldServer) => Call<Name> | Call<Name>[] | Promise<Call<Name>>;
};

const plain = () => ({});
const byVisitor = ({ app }: OldServer) => ({ by: app.visitor() });
const byNewcomer = async ({ app }: OldServer) => ({ by: await app.account() });
const ofRival = ({ rival }: OldServer) => ({ params: { name: rival.me.name } });
const ofClub = ({ clubCode }: OldServer) => ({ params: { code: clubCode } });
const ofReplay = ({ runId }: OldServer) => ({ params: { id: runId } });
const ofYesterday = ({ app }: OldServer) => ({ params: { day: dayOf(app.clock.now() - DAY_MS) } });
const ofStranger = async ({ app }: OldServer) => ({ params: (await app.account()).me });

const uniqueName = () => `Camp ${Math.floor(Math.random() * 1e6).toString(5)}`;
const newClub = async ({ me }: OldServer) => ({
  params: await me.api('POST /api/clubs', { body: { name: uniqueName() } }),
});
const newParty = async ({ me }: OldServer) => ({
  params: await me.api('POST /api/parties', { body: {} }),
});
const newLevel = async ({ me }: OldServer) => ({
  params: {
    id: (await me.api('POST /api/campaign/:level/runs', { params: { level: 1 }, body: {} }))
      .matchId,
  },
});
const newHandover = async ({ app, me }: OldServer) => ({
  by: app.visitor(),
  body: await me.api('POST /api/me/handovers'),
});

const BOARDS = ['campaign', levelLeaderboard(1, 1), 'daily', 'sprint', 'expedition', 'rating'];

export const CALLS: Calls = {
  'POST /api/guests': byVisitor,
  'POST /api/accounts': (server) => ({
    ...byVisitor(server),
    body: { name: uniqueName(), password: PASSWORD },
  }),
  'POST /api/sessions': (server) => ({
    ...byVisitor(server),
    body: { name: server.me.me.name, password: PASSWORD },
  }),
  'GET /api/sessions/current': plain,
  'DELETE /api/sessions/current': byNewcomer,
  'DELETE /api/sessions': byNewcomer,
  async 'POST /api/recoveries'({ app }) {
    const by = await app.account();
    const code = await by.api('POST /api/me/recovery-code', { body: { password: PASSWORD } });
    return { by, body: { ...code, name: by.me.name, password: PASSWORD } };
  },
  'GET /api/me': plain,
  'PUT /api/me/avatar': () => ({ body: { avatar: 2 } }),
  'POST /api/me/awards': plain,
  'PUT /api/me/looks': () => ({ body: { face: null } }),
  'PUT /api/me/nickname': async ({ app }) => ({
    by: await app.guest(),
    body: { nickname: uniqueName() },
  }),
  'PUT /api/me/password': () => ({ body: { current: PASSWORD, password: PASSWORD } }),
  'POST /api/me/recovery-code': () => ({ body: { password: PASSWORD } }),
  'GET /api/me/progress': plain,
  'GET /api/me/stalls': plain,
  'GET /api/me/export': plain,
  'DELETE /api/me': async (server) => ({
    ...(await byNewcomer(server)),
    body: { password: PASSWORD },
  }),

  'GET /api/me/devices': plain,
  'DELETE /api/me/devices/:id': () => ({ params: { id: 'gone' } }),
  'GET /api/me/summary': plain,
  'POST /api/me/handovers': plain,
  'POST /api/handovers/previews': newHandover,
  'POST /api/handovers': newHandover,
  'PUT /api/me/password-request': () => ({ body: { password: PASSWORD } }),
  'DELETE /api/me/password-request': plain,

  'GET /api/me/games': plain,
  'POST /api/matches/:id/log': async (server) => ({
    ...(await newLevel(server)),
    body: { seq: 0, entries: [{ command: { kind: 'resign' }, at: 0 }] },
  }),
  'POST /api/matches/:id/resignation': newLevel,
  'GET /api/campaign': plain,
  'POST /api/campaign/:level/runs': () => ({ params: { level: 31 }, body: {} }),
  'GET /api/campaign/boards': plain,
  async 'PUT /api/campaign/games/:id'({ me }) {
    const { boards } = await me.api('GET /api/campaign/boards');
    return {
      params: { id: crypto.randomUUID().replaceAll('-', '') },
      body: { boardId: String(boards[0]?.id), entries: [{ command: { kind: 'resign' }, at: 0 }] },
    };
  },
  'GET /api/daily': plain,
  'POST /api/daily/runs': plain,
  'GET /api/daily/days/:day': ofYesterday,
  'POST /api/daily/days/:day/runs': ofYesterday,
  'GET /api/daily/months/:month': () => ({ params: { month: '2027-01' } }),
  'GET /api/sprint': plain,
  'POST /api/sprint/runs': plain,
  'GET /api/expedition': plain,
  'POST /api/expedition/runs': () => ({ body: { relaxed: true } }),
  'POST /api/expedition/:id/ending': async ({ me }) => ({
    params: (await me.api('POST /api/expedition/runs', { body: { relaxed: true } })).expedition,
  }),
  'GET /api/replays/:id': ofReplay,
  'POST /api/replays/:id/races': ofReplay,

  'POST /api/duels': ({ rival }) => ({ body: rival.me }),
  'GET /api/duels': plain,
  'GET /api/duels/:id': ({ duelId }) => ({ params: { id: duelId } }),
  async 'POST /api/duels/:id/runs'({ me, rival }) {
    const duel = await rival.api('POST /api/duels', { body: me.me });
    await playTry(rival, duel);
    return { params: duel };
  },
  'DELETE /api/duels/:id': async ({ me }) => ({
    params: await me.api('POST /api/duels', { body: {} }),
  }),
  'GET /api/rivalries/:name': ofRival,

  'POST /api/clubs': () => ({ body: { name: uniqueName() } }),
  'GET /api/clubs': plain,
  'GET /api/clubs/:code': ofClub,
  'PATCH /api/clubs/:code': (server) => ({ ...ofClub(server), body: { fair: true } }),
  'DELETE /api/clubs/:code': newClub,
  'POST /api/clubs/:code/code': newClub,
  'POST /api/clubs/:code/members': async (server) => ({
    ...ofClub(server),
    ...(await byNewcomer(server)),
    body: {},
  }),
  async 'DELETE /api/clubs/:code/members/:id'({ app, clubCode: code }) {
    const member = await app.account();
    await member.api('POST /api/clubs/:code/members', { params: { code }, body: {} });
    return { params: { code, id: member.me.id } };
  },
  'POST /api/clubs/:code/races': async (server) => ({
    ...ofClub(server),
    body: { room: (await newParty(server)).params.code },
  }),
  'GET /api/clubs/:code/results.csv': ofClub,

  'GET /api/server': plain,
  'GET /api/rooms': plain,
  'POST /api/rooms': () => ({ body: {} }),
  'POST /api/parties': () => ({ body: {} }),
  'GET /api/parties/:code': newParty,
  'POST /api/parties/:code/members': async (server) => ({
    ...(await newParty(server)),
    by: server.rival,
    body: { nickname: 'Camel' },
  }),
  async 'POST /api/parties/:code/reports'(server) {
    const { params } = await newParty(server);
    await server.rival.api('POST /api/parties/:code/members', {
      params,
      body: { nickname: 'Camel' },
    });
    const { me } = await server.rival.api('GET /api/parties/:code', { params });
    return { params, body: { member: String(me?.id) } };
  },
  'POST /api/parties/:code/actions': async (server) => ({
    ...(await newParty(server)),
    body: { kind: 'add-bots' },
  }),

  'GET /api/ranked': plain,
  'POST /api/ranked/runs': plain,
  'PUT /api/queue': plain,
  'DELETE /api/queue': plain,

  'GET /api/news': plain,
  'POST /api/news/read': () => ({ body: { ids: [1, 2, 3] } }),
  'GET /api/players': () => ['a', 'zebra'].map((search) => ({ query: { search } })),
  'GET /api/players/:name': ofRival,
  'GET /api/friends': plain,
  'PUT /api/friends/:name': ofStranger,
  'DELETE /api/friends/:name': ofStranger,
  'PUT /api/blocks/:name': ofStranger,
  'DELETE /api/blocks/:name': ofStranger,
  'POST /api/challenges': ({ rival }) => ({ body: rival.me }),
  'DELETE /api/challenges/:code': async ({ me, rival }) => ({
    params: await rival.api('POST /api/challenges', { body: me.me }),
  }),

  'GET /api/leaderboards': plain,
  'GET /api/leaderboards/:board': ({ clubCode: club }) =>
    BOARDS.flatMap((board) =>
      [{}, { among: 'friends' } as const, { club }].map((query) => ({ params: { board }, query })),
    ),
  'GET /api/leaderboards/:board/players/:id': ({ me }) =>
    ['campaign', 'sprint'].map((board) => ({ params: { board, id: me.me.id } })),

  'POST /api/reports': ({ rival, runId }) => ({ by: rival, body: { runId } }),
  'GET /api/admin/cases': () =>
    [{}, { search: 'Rival' }, { only: 'banned' } as const].map((query) => ({ query })),
  'POST /api/admin/acts': async ({ rival }) => ({
    body: { kind: 'strike', runId: (await rival.clearLevel(1)).runId },
  }),
  'GET /api/admin/acts': plain,
};
