import { HeadlessPlayer } from '../../support/player.ts';
import type { Crowd, Table } from './crowd.ts';
import { Racer } from './racer.ts';

interface Options {
  readonly mode?: 'battle';
  readonly stayMs?: () => number;
}

/**
 * Two new guests open a room and race on 10×14 boards. Given `stayMs`, they vanish after that
 * long, in mid-race or not, and two more take their place.
 */
export function raceTable({ mode, stayMs }: Options = {}): Table {
  return async (crowd: Crowd) => {
    const arrivedAt = performance.now();
    const guest = () => new HeadlessPlayer(crowd.server.url, () => crowd.toldBusy++).becomeGuest();
    const [host, rival] = await Promise.all([guest(), guest()]);
    const { code } = await host.api('POST /api/rooms', {
      body: { settings: { size: 'large', seats: 2, mode } },
    });
    if (crowd.stopped) return;

    let races = 0;
    const onRace = () => races++ === 0 && crowd.seatingMs.push(performance.now() - arrivedAt);
    const racers = [host, rival].map((player) => new Racer(crowd, player, code, onRace));
    const close = () => racers.forEach((racer) => racer.leave());
    crowd.tables.add(close);
    if (!stayMs) return;
    setTimeout(() => {
      crowd.tables.delete(close);
      close();
      crowd.addTable();
    }, stayMs()).unref();
  };
}
