import type { ConnectionState } from '@raiders/client';
import { LIMITS } from '@raiders/protocol';
import { HeadlessPlayer } from '../../support/player.ts';
import { raceOnce, Racer, roomTable } from '../../support/racer.ts';
import { Crowd, LINK_MS, type SeatTable } from './crowd.ts';

/**
 * Two new guests open a room and race on 10×14 boards. Given `stayMs`, they vanish after that
 * long, in mid-race or not, and two more take their place.
 */
export function raceTable(stayMs?: () => number): SeatTable {
  return async (crowd: Crowd) => {
    const arrivedAt = performance.now();
    const onBusy = () => crowd.toldBusy++;
    function onConnection({ status, turnedAway }: ConnectionState) {
      if (status !== 'reconnecting') return;
      if (turnedAway?.code === 'busy') onBusy();
      else crowd.faults.push(status);
    }
    const guest = () =>
      new HeadlessPlayer(crowd.server.url, { onBusy, onConnection }).becomeGuest();
    const players = await Promise.all([guest(), guest()]);
    if (crowd.stopped) return;

    const gone = new AbortController();
    const signal = AbortSignal.any([crowd.signal, gone.signal]);
    const close = () => players.forEach((player) => player.close());
    crowd.tables.add(close);
    if (stayMs) {
      setTimeout(() => {
        gone.abort();
        // A link in flight would otherwise count as lost.
        setTimeout(() => crowd.tables.delete(close) && close(), LIMITS.lagAllowanceMs);
        crowd.addTable();
      }, stayMs()).unref();
    }

    try {
      const racers = players.map((player) => new Racer(player, () => LINK_MS, crowd));
      const table = await roomTable(racers, { size: 'large', seats: 2 });
      crowd.seatingMs.push(performance.now() - arrivedAt);
      while (!signal.aborted) await raceOnce(table, signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  };
}
