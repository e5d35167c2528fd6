// Chooses a drill's positions, and records how the player did on them.
import {
  countPairs,
  deal,
  formatBoard,
  LINK_KINDS,
  linksByKind,
  median,
  pickGems,
  raceLayout,
  takePair,
  type LinkKind,
  type Pair,
  type Random,
} from '@raiders/engine';
import type { Stalls } from '@raiders/protocol';

export interface Position {
  /** In the format of `parseBoard`. */
  readonly board: string;
  /** The link that it is there to train. Any other that is open also solves it. */
  readonly pair: Pair;
  readonly kind: LinkKind;
}

/** How long each link of a drill took to find. */
type Times = Partial<Record<LinkKind, number[]>>;

/** What a device keeps for one player between drills. */
export interface DrillNotes {
  /** As last fetched, for a drill without a connection. */
  stalls: Stalls['kinds'];
  /** The boards of the stalls that have been played. A repeat would test only the memory. */
  played: string[];
  missed: Position[];
  /** Oldest first. */
  drills: Times[];
}

export const emptyNotes = (): DrillNotes => ({ stalls: [], played: [], missed: [], drills: [] });

/** A position that takes longer than this is missed, and counts as having taken this long. */
export const PATIENCE_MS = 12_000;
/** A missed position comes back after this many others. */
const RETURNS_AFTER = 3;
const MISSED_KEPT = 20;
const DRILLS_KEPT = 10;
/** Each kind gets at least this share of the weight, so that all are measured. */
const LEAST_SHARE = 0.08;
const FEWEST_PAIRS = 12;
/**
 * More kinds of gem make fewer links. With a race's usual gems, a link round the outside is seldom
 * the easiest one left.
 */
const SPARSE_GEMS = 20;

/** It changes `notes` as it goes, so that they can be stored at any moment. */
export class Drill {
  position: Position;
  readonly #times: Times = {};
  /** How many positions have been shown since the last one that was missed or came back. */
  #sinceMiss = 0;

  constructor(
    private readonly notes: DrillNotes,
    private readonly random: Random,
  ) {
    this.position = this.#choose();
  }

  /** `kind` is that of the link that was made. */
  found(kind: LinkKind, ms: number): void {
    this.#finish(kind, ms);
  }

  missed(): void {
    this.#finish(this.position.kind, PATIENCE_MS);
    this.notes.missed = [...this.notes.missed, this.position].slice(-MISSED_KEPT);
    this.#sinceMiss = 0;
  }

  next(): void {
    this.position = this.#choose();
  }

  #finish(kind: LinkKind, ms: number): void {
    const { notes, position } = this;
    if (notes.missed.includes(position)) {
      // Its answer has been seen, so its time says nothing.
      notes.missed = notes.missed.filter((one) => one !== position);
      return;
    }
    const boards = notes.stalls.flatMap(({ positions }) => positions.map(({ board }) => board));
    notes.played = [...notes.played, position.board].filter((board) => boards.includes(board));
    (this.#times[kind] ??= []).push(Math.round(ms));
    if (notes.drills.at(-1) !== this.#times)
      notes.drills = [...notes.drills, this.#times].slice(-DRILLS_KEPT);
  }

  #choose(): Position {
    const { missed, stalls, played } = this.notes;
    if (missed[0] && this.#sinceMiss >= RETURNS_AFTER) {
      this.#sinceMiss = 0;
      return missed[0];
    }
    this.#sinceMiss++;
    const kind = pickKind(stalls, this.random);
    const own = stalls
      .find((one) => one.kind === kind)
      ?.positions.find(({ board }) => !played.includes(board));
    return own ? { ...own, kind } : dealPosition(kind, this.random);
  }
}

/** In proportion to the time that each kind has cost. */
function pickKind(stalls: DrillNotes['stalls'], random: Random): LinkKind {
  const total = stalls.reduce((sum, { lostMs }) => sum + lostMs, 0) || 1;
  const shareOf = (kind: LinkKind) =>
    LEAST_SHARE + (stalls.find((one) => one.kind === kind)?.lostMs ?? 0) / total;
  let left = random() * LINK_KINDS.reduce((sum, kind) => sum + shareOf(kind), 0);
  return LINK_KINDS.find((kind) => (left -= shareOf(kind)) < 0) ?? 'outside';
}

/** Plays fresh boards, easiest link first, until the easiest that is left is of this kind. */
export function dealPosition(kind: LinkKind, random: Random): Position {
  while (true) {
    const layout = raceLayout('medium', 'still', random);
    const gems = kind === 'outside' ? pickGems(SPARSE_GEMS, random) : layout.gems;
    let { board } = deal({ ...layout, gems }, random);
    const fitting: Position[] = [];
    while (countPairs(board) >= FEWEST_PAIRS) {
      const [easiest] = linksByKind(board);
      if (!easiest) break;
      if (easiest.kind === kind) fitting.push({ ...easiest, board: formatBoard(board) });
      board = takePair(board, ...easiest.pair, 'still');
    }
    const position = fitting[Math.floor(random() * fitting.length)];
    if (position) return position;
  }
}

/** Each kind's usual time in the last drill that had it, and in the drills before that one. */
export function trendsOf({ drills }: DrillNotes) {
  return LINK_KINDS.flatMap((kind) => {
    const times = drills.flatMap((drill) => (drill[kind] ? [drill[kind]] : []));
    const medianMs = median(times.at(-1) ?? []);
    const beforeMs = median(times.slice(0, -1).flat());
    return medianMs === undefined ? [] : [{ kind, medianMs, beforeMs }];
  });
}
