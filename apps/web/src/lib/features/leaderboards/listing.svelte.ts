import type { Leaderboard, RowParts } from '@raiders/protocol';
import type { Query } from '$lib/common/leaderboards/leaders.ts';
import { api } from '$lib/session/api.ts';

const fetchPage = (board: string, query: Query, after?: string) =>
  api('GET /api/leaderboards/:board', { params: { board }, query: { ...query, after } });

/** The pages of a leaderboard that have been loaded, and the scroll position among them. */
export class Listing {
  readonly board: string;
  readonly query: Query;
  readonly first: Leaderboard;
  entries: Leaderboard['entries'];
  next: string | null;
  /** The row whose runs are shown. */
  opened = $state.raw<({ playerId: string } & RowParts) | null>(null);
  scrollY = 0;

  static async fetch(board: string, query: Query): Promise<Listing> {
    return new Listing(board, query, await fetchPage(board, query));
  }

  constructor(board: string, query: Query, first: Leaderboard) {
    this.board = board;
    this.query = query;
    this.first = first;
    this.entries = $state.raw(first.entries);
    this.next = $state(first.next);
  }

  /** Filters out players who are listed already, since ranks can change between two pages. */
  unseen(more: Leaderboard['entries']): Leaderboard['entries'] {
    return more.filter(({ player }) => !this.entries.some((one) => one.player.id === player.id));
  }

  async showMore(): Promise<void> {
    const more = await fetchPage(this.board, this.query, this.next ?? undefined);
    this.entries = [...this.entries, ...this.unseen(more.entries)];
    this.next = more.next;
  }

  async toggle(playerId: string): Promise<void> {
    if (this.opened?.playerId === playerId) return void (this.opened = null);
    const { parts } = await api('GET /api/leaderboards/:board/players/:id', {
      params: { board: this.board, id: playerId },
      query: { period: this.query.period },
    });
    this.opened = { playerId, parts };
  }
}
