import type { Jobs } from '../ops/jobs.ts';

/**
 * Repeats a delete that has a limit, until it finds no rows or the node stops. On the embedded
 * database players' moves wait for each statement, so one large delete would hold them up.
 */
export async function deleteInBatches(
  { stopping }: Jobs,
  deleteBatch: () => PromiseLike<{ count: number }>,
): Promise<void> {
  while (!stopping.aborted) {
    const { count } = await deleteBatch();
    if (count === 0) return;
  }
}
