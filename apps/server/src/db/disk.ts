import { statfs } from 'node:fs/promises';
import { SetupError } from '../ops/errors.ts';

/** Room for the next pieces of the write-ahead log, without which PostgreSQL stops dead. */
const RESERVE_MB = 64;

export class DiskFull extends SetupError {
  constructor(folder: string) {
    super(
      `The disk that holds ${folder} is full. Make ${RESERVE_MB} MB of room or more; nothing is lost.`,
    );
  }
}

/** Matches both Node's and PostgreSQL's messages. */
export const meansDiskFull = (error: unknown): boolean =>
  /ENOSPC|EDQUOT|no space left|quota exceeded/i.test(String(error));

/** Whether the disk could take so many bytes more, and still have the reserve. */
export async function hasSpace(folder: string, bytes = 0): Promise<boolean> {
  const { bavail, bsize, blocks } = await statfs(folder);
  // Some network disks state no size.
  return blocks === 0 || bavail * bsize >= bytes + RESERVE_MB * 2 ** 20;
}
