import { Refusal } from '@raiders/protocol';
import type { Context } from '../context.ts';
import { throttle } from '../http/throttle.ts';

/** A reporter has one report about each run, player and club. A second only notes its nickname. */
export async function fileReport(
  context: Context,
  reporterId: string,
  address: string,
  accusedId: string,
  {
    nickname,
    ...about
  }: ({ runId: string } | { playerId: string } | { clubId: string }) & { nickname?: string },
): Promise<void> {
  const { db, clock } = context;
  if (accusedId === reporterId) throw new Refusal('yourself');
  const where = { reporterId, ...about };
  if ((await db.prisma.report.count({ where })) > 0) {
    if (nickname) await db.prisma.report.updateMany({ where, data: { nickname } });
    return;
  }
  await throttle(context, 'reportsPerDay', reporterId);
  await throttle(context, 'reportsPerAddressPerDay', address);
  await db.prisma.report.createMany({
    data: { ...where, nickname, at: new Date(clock.now()) },
    skipDuplicates: true,
  });
}
