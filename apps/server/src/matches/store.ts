import {
  fold,
  formatBoard,
  formatLog,
  parseBoard,
  parseLog,
  startGame,
  type Board,
  type Entry,
  type Game,
  type Pace,
  type Player,
  type Rules,
} from '@raiders/engine';
import type { Racer, RunResult, Setup } from '@raiders/protocol';
import { PLAYER_JSON } from '../accounts/players.ts';
import type { Tx } from '../platform/database.ts';
import { newId } from '../platform/random.ts';
import type { Match, Run } from './match.ts';

export type Seat =
  | { readonly kind: 'player'; readonly playerId: string }
  | { readonly kind: 'bot'; readonly pace: Pace; readonly log: readonly Entry[] }
  | { readonly kind: 'ghost'; readonly ghostOfId: string | null; readonly log: readonly Entry[] };

export interface NewMatch {
  readonly setup: Setup;
  readonly rules: Rules;
  readonly board: Board;
  readonly startsAt: number;
  readonly seats: readonly Seat[];
}

interface Row {
  setup: Setup;
  rules: Rules;
  board: string;
  startsAt: Date;
  settled: boolean;
  id: string;
  seat: number;
  kind: Racer['kind'];
  playerId: string | null;
  pace: Pace;
  log: string;
  result: RunResult | null;
  player: Player | null;
}

export async function insertMatch(tx: Tx, match: NewMatch, dueAt: number): Promise<string> {
  const { setup, rules, board, startsAt, seats } = match;
  const runs = seats.map((racer, seat) => {
    const log = 'log' in racer ? racer.log : [];
    return { ...racer, id: newId(), seat, log: formatLog(log), head: log.length };
  });
  const { id } = await tx.match.create({
    data: {
      id: newId(),
      setup,
      rules: { ...rules },
      board: formatBoard(board),
      startsAt: new Date(startsAt),
      dueAt: new Date(dueAt),
      runs: { createMany: { data: runs } },
    },
    select: { id: true },
  });
  return id;
}

/** One statement, so that the match and its runs are of one moment. */
export async function loadMatch(tx: Tx, id: string): Promise<Match | null> {
  const rows = await tx.$queryRaw<Row[]>`
    SELECT m.setup, m.rules, m.board, m."startsAt", m."dueAt" IS NULL AS settled,
      r.id, r.seat, r.kind::text, r."playerId", r.pace, r.log, r.result,
      (SELECT ${PLAYER_JSON} FROM "Player" WHERE id = coalesce(r."playerId", r."ghostOfId")) AS player
    FROM "Match" m JOIN "Run" r ON r."matchId" = m.id
    WHERE m.id = ${id} ORDER BY r.seat`;
  const [first] = rows;
  if (!first) return null;
  const { setup, rules, settled } = first;
  const board = parseBoard(first.board);
  const opening = startGame(rules, board);
  const runs = rows.map((row) => readRun(row, opening));
  return { id, setup, rules, board, startsAt: first.startsAt.getTime(), settled, runs };
}

function readRun(row: Row, opening: Game): Run {
  const { id, seat, kind, pace, player, playerId, result } = row;
  const racer: Racer = kind === 'bot' ? { kind, pace } : { kind, player };
  const entries = parseLog(row.log);
  const [log, script] = kind === 'player' || row.settled ? [entries, []] : [[], entries];
  return { id, seat, racer, playerId, log, game: fold(opening, log), script, result };
}
