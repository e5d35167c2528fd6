// Exports everything stored about a player, except the hashes, the boards of games still in play,
// and who reported, blocked or moderated them. It is streamed a page at a time.
import { Readable } from 'node:stream';
import { overLimit } from '@raiders/protocol';
import { grantAwards } from '../awards/awards.ts';
import type { AwardSource } from '../awards/goals.ts';
import { exportClubs } from '../clubs/lifecycle.ts';
import type { Context } from '../context.ts';
import { PagedList } from '../db/paged-list.ts';
import type { Queries } from '../db/transaction.ts';
import { exportBests } from '../leaderboards/bests.ts';
import { RESULT_FIELDS, resultOf } from '../matches/stored.ts';

/** A value may be a `PagedList`. */
type Section = Record<string, unknown>;

export interface ExportSource {
  /**
   * Exports the mode's own tables. Their rows are deleted with the player, by `onDelete: Cascade`.
   */
  export?(db: Queries, playerId: string): Promise<Section>;
}

type Modes = Readonly<Record<string, ExportSource & AwardSource>>;

export function exporter(context: Context, modes: Modes): (playerId: string) => Readable {
  const underWay: string[] = [];
  return (playerId) => {
    if (underWay.filter((id) => id === playerId).length >= context.limits.exportsPerPlayer)
      throw overLimit('exportsPerPlayer');
    underWay.push(playerId);
    const json = Readable.from(jsonOf(sectionsOf(context, modes, playerId)), { objectMode: false });
    return json.once('close', () => underWay.splice(underWay.indexOf(playerId), 1));
  };
}

async function* sectionsOf(context: Context, modes: Modes, id: string): AsyncGenerator<Section> {
  const db = context.db.prisma;
  yield await accountOf(db, id);
  yield historyOf(db, id);
  yield await exportClubs(db, id);
  yield { ...(await exportBests(db, id)), awards: await grantAwards(context, modes, id) };
  for (const mode of Object.values(modes)) yield (await mode.export?.(db, id)) ?? {};
}

async function accountOf(db: Queries, id: string): Promise<Section> {
  const { outgoing, incoming, browsers, ...player } = await db.player.findUniqueOrThrow({
    where: { id },
    omit: {
      passwordHash: true,
      recoveryHash: true,
      nameKey: true,
      friendsVersion: true,
      heirId: true,
      idleSince: true,
    },
    include: {
      sessions: {
        select: {
          renewedAt: true,
          userAgent: true,
          newUntil: true,
          handovers: { select: { expiresAt: true } },
          passwordRequest: { select: { dueAt: true } },
        },
      },
      browsers: { select: { seenAt: true } },
      news: { select: { at: true, kind: true, detail: true, read: true } },
      reportsBy: { select: { at: true, playerId: true, runId: true, clubId: true } },
      reportsOn: { select: { at: true, doubted: true, nickname: true } },
      actsOn: {
        select: { at: true, kind: true, runId: true, note: true },
        orderBy: { serial: 'asc' },
      },
      outgoing: { select: { kind: true, to: { select: { name: true } } } },
      incoming: {
        where: { kind: 'friend', from: { incoming: { none: { fromId: id } } } },
        select: { from: { select: { name: true } } },
      },
    },
  });
  return {
    ...player,
    devices: browsers,
    formerNames: player.actsOn.flatMap(
      ({ kind, note }) => (kind === 'rename' && note?.split(' → ')[0]) || [],
    ),
    relations: outgoing.map(({ kind, to }) => ({ kind, name: to.name })),
    requests: incoming.map(({ from }) => from.name),
    online: await db.presence.findMany({ where: { playerId: id }, select: { roomCode: true } }),
  };
}

function historyOf(db: Queries, playerId: string): Section {
  const runs = (open: boolean) =>
    new PagedList<{ serial: bigint }>(async (take, last) => {
      const rows = await db.run.findMany({
        where: { playerId, open, serial: { gt: last?.serial } },
        orderBy: { serial: 'asc' },
        take,
        select: {
          id: true,
          serial: true,
          log: true,
          team: true,
          headStart: true,
          ...RESULT_FIELDS,
          flag: true,
          reports: { select: { at: true } },
          ranked: { omit: { runId: true, playerId: true } },
          match: { omit: { dueAt: true, emptyAt: true, board: open } },
        },
      });
      return rows.map((run) => ({ ...run, result: run.result && resultOf(run) }));
    });
  return {
    runs: runs(false),
    openRuns: runs(true),
    ghosts: new PagedList<{ id: string }>((take, last) =>
      db.run.findMany({
        where: { ghostOfId: playerId, id: { gt: last?.id } },
        orderBy: { id: 'asc' },
        take,
        select: { id: true, log: true },
      }),
    ),
    actsBy: new PagedList<{ serial: number }>((take, last) =>
      db.act.findMany({
        where: { byId: playerId, serial: { gt: last?.serial } },
        orderBy: { serial: 'asc' },
        take,
        select: { serial: true, at: true, kind: true, byName: true },
      }),
    ),
  };
}

const stringify = (value: unknown) =>
  JSON.stringify(value, (_, inner: unknown) => (typeof inner === 'bigint' ? Number(inner) : inner));

/** One object, with a line for each of its values and for each row of a long list. */
async function* jsonOf(sections: AsyncIterable<Section>): AsyncGenerator<string> {
  let beforeKey = '{';
  for await (const section of sections) {
    for (const [key, value] of Object.entries(section)) {
      yield `${beforeKey}\n${stringify(key)}: `;
      beforeKey = ',';
      yield* value instanceof PagedList ? listOf(value) : [stringify(value)];
    }
  }
  yield '\n}\n';
}

async function* listOf(pages: PagedList<unknown>): AsyncGenerator<string> {
  yield '[';
  let comma = '';
  for await (const rows of pages) {
    yield comma + rows.map((row) => `\n  ${stringify(row)}`).join(',');
    comma = ',';
  }
  yield ']';
}
