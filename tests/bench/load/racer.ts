import { Connection, MatchClient } from '@raiders/client';
import { hasEnded } from '@raiders/engine';
import { LIMITS, type RoomAction, type RoomView } from '@raiders/protocol';
import { fight } from '../../support/battle.ts';
import { playLinks, type HeadlessPlayer } from '../../support/player.ts';
import { keepPace, type Crowd } from './crowd.ts';

/** Plays race after race in one room, through the client that the web app uses. */
export class Racer {
  readonly #connection: Connection;
  readonly #topic: string;
  #joined = false;
  #race: { readonly id: string; leave(): void } | null = null;
  #gone = false;

  constructor(
    private readonly crowd: Crowd,
    player: HeadlessPlayer,
    code: string,
    private readonly onRace: () => void,
  ) {
    this.#topic = `room:${code}`;
    this.#connection = new Connection(
      () => player.openSocket(),
      ({ status, turnedAway }) => {
        if (status !== 'reconnecting') return;
        if (turnedAway?.code === 'busy') crowd.toldBusy++;
        else crowd.faults.push(status);
      },
    );
    this.#connection.follow(this.#topic, (message) => {
      if (message.type === 'refused') crowd.faults.push(message.error);
      if (message.type === 'room') this.#seeRoom(message.room, player.me.id);
    });
  }

  /** Waits for the answer to a link in flight, which would otherwise count as lost. */
  leave(): void {
    this.#gone = true;
    if (this.crowd.stopped) this.#connection.close();
    else setTimeout(() => this.#connection.close(), LIMITS.lagAllowanceMs);
  }

  #act(action: RoomAction): void {
    if (!this.crowd.stopped) this.#connection.send({ type: 'act', topic: this.#topic, action });
  }

  #seeRoom({ members, matchId }: RoomView, me: string): void {
    if (!this.#joined) {
      this.#joined = true;
      if (!members.some(({ id }) => id === me)) this.#act({ kind: 'join' });
      this.#act({ kind: 'ready', ready: true });
    }
    if (matchId && matchId !== this.#race?.id) {
      this.#race?.leave();
      this.#race = { id: matchId, leave: this.#enter(matchId) };
      this.onRace();
    }
  }

  #enter(matchId: string): () => void {
    const { crowd } = this;
    /** When each link that is still unanswered was sent. */
    const sentAt: number[] = [];
    let acknowledged = 0;
    let [begun, settled] = [false, false];
    const beaten = () => match.state.progress.some(({ pairsLeft }) => pairsLeft === 0);

    const link = (): boolean => {
      if (this.#gone || crowd.stopped || !match.run || beaten()) return false;
      const [{ head, battle }, at] = [match.run.game, performance.now()];
      if (battle) fight(match);
      playLinks(match, 1);
      for (let made = head; made < match.run.game.head; made++) {
        sentAt.push(at);
        crowd.sent++;
      }
      return !settled && !hasEnded(match.run.game);
    };

    const match = new MatchClient(this.#connection, matchId, ({ view, refusal }) => {
      if (settled || !match.run) return;
      if (!begun) keepPace(link);
      begun = true;
      for (; acknowledged < match.run.confirmed.head; acknowledged++) {
        crowd.acknowledged++;
        crowd.ackMs.push(performance.now() - (sentAt.shift() ?? NaN));
      }
      settled = view?.settled ?? false;
      if ((refusal || settled) && beaten()) crowd.tooLate += sentAt.splice(0).length;
      if (settled) this.#act({ kind: 'ready', ready: true });
    });
    return match.close;
  }
}
