const ROWS_PER_PAGE = 100;

/**
 * A list that may be too long to hold in memory. `read` returns the rows that follow `last`, in
 * order.
 */
export class PagedList<Row> {
  constructor(private readonly read: (take: number, last?: Row) => Promise<Row[]>) {}

  async *[Symbol.asyncIterator](): AsyncGenerator<Row[]> {
    let last: Row | undefined;
    do {
      const rows = await this.read(ROWS_PER_PAGE, last);
      if (rows.length > 0) yield rows;
      last = rows[ROWS_PER_PAGE - 1];
    } while (last);
  }
}
