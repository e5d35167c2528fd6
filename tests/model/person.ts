import { once } from 'node:events';
import { gamesAtStake, MatchClient } from '@raiders/client';
import { hasEnded, type Command } from '@raiders/engine';
import type { GameInProgress, RoomAction, RoomView } from '@raiders/protocol';
import type { HeadlessPlayer } from '../support/player.ts';
import type { startTcpProxy } from '../support/proxy.ts';
import { shownOf, type Shown } from '../support/shown.ts';
import { until } from '../support/until.ts';

type Proxy = Awaited<ReturnType<typeof startTcpProxy>>;

/** What a person last saw of a game that can be played offline, and so takes to be theirs. */
interface Seen {
  readonly links: number;
  readonly paused: boolean;
  readonly cleared: boolean;
}

/** Somebody with one phone, who goes about the game as the web app does. */
export class Person {
  online = true;
  room: { readonly code: string; view: RoomView | null; close(): void } | null = null;
  match: MatchClient | null = null;
  /** Every id that they have played under. */
  readonly ids = new Set<string>();
  readonly seen = new Map<string, Seen>();
  /** Their clears, as the screen showed them. A battle's wait for the server's rulings. */
  readonly shown = new Map<string, Shown>();
  /** The matches in which their own connection may have held up a move. */
  readonly lateIn = new Set<string>();
  /** While the server is absent, a move that waits is not theirs to answer for. */
  isExcused = false;
  /** The matches that they have agreed to give up. */
  readonly givenUp = new Set<string>();

  constructor(
    public player: HeadlessPlayer,
    private readonly proxy: Proxy,
    readonly accountName: string,
  ) {
    this.ids.add(player.me.id);
  }

  /** False if something is at stake and they will not `agree`. Only they resign for a later race. */
  async mayStart(mode: string, agree: boolean, later = false): Promise<boolean> {
    await this.deliver();
    const games: GameInProgress[] = await gamesAtStake(this.player.api, mode);
    if (games.length > 0 && !agree) return false;
    for (const { matchId: id } of games) {
      this.givenUp.add(id);
      if (later) await this.player.api('POST /api/matches/:id/resignation', { params: { id } });
    }
    return true;
  }

  async openMatch(id: string): Promise<void> {
    this.leavePage();
    await this.#follow(id);
  }

  async openRoom(code: string): Promise<void> {
    this.leavePage();
    const close = this.player.connection.follow(`room:${code}`, (message) => {
      if (message.type === 'room') room.view = message.room;
    });
    const room: NonNullable<Person['room']> = (this.room = { code, view: null, close });
    await this.act({ kind: 'join' });
  }

  leavePage(): void {
    this.play({ kind: 'pause' });
    this.match?.close();
    this.room?.close();
    this.match = this.room = null;
  }

  async act(action: RoomAction): Promise<void> {
    if (!this.room) return;
    this.player.connection.send({ type: 'act', topic: `room:${this.room.code}`, action });
    await this.catchUp();
  }

  play(command: Command): void {
    const view = this.match?.state.view;
    const result = this.match?.play(command);
    if (!view || !result?.ok) return;
    if (command.kind === 'resign') this.givenUp.add(view.id);
    const { links, clock } = result.game;
    const cleared = hasEnded(result.game) && !result.game.resigned;
    if (!this.online && !this.isExcused) this.lateIn.add(view.id);
    if (cleared && !view.rules.attacks) this.shown.set(view.id, shownOf(view.setup, result.game));
    if (['campaign', 'daily', 'duel', 'expedition', 'ranked'].includes(view.setup.mode))
      this.seen.set(view.id, { links, cleared, paused: clock.pausedAt !== null });
  }

  async setOnline(online: boolean): Promise<void> {
    this.online = online;
    this.proxy.setOffline(!online);
    const { connection } = this.player;
    if (!online) return void (await until(() => connection.state.status !== 'online'));
    connection.reconnect();
    await until(() => connection.state.status === 'online');
    await this.deliver();
  }

  async deliver(): Promise<void> {
    await until(() => this.player.outbox?.flush());
  }

  /** The tab is killed, with no last word, and opened again on the home page. */
  async reload(): Promise<void> {
    const { player } = this;
    this.match?.close();
    this.match = this.room = null;
    player.close();
    this.player = player.newTab();
    if (this.online) await this.setOnline(true);
  }

  /** Resolves once the server has dealt with all that was sent, and has answered. */
  async catchUp(): Promise<void> {
    if (!this.online) return;
    const { connection } = this.player;
    await until(() => connection.state.status === 'online');
    // A socket's messages take turns, so this one's refusal comes after the answers to the rest.
    const answers = new EventTarget();
    const stop = connection.follow('match:none', () => answers.dispatchEvent(new Event('answer')));
    await once(answers, 'answer', { signal: AbortSignal.timeout(20_000) }).finally(stop);

    const racing = this.room?.view?.phase === 'racing' ? this.room.view.matchId : null;
    if (racing && racing !== this.match?.state.view?.id) await this.#follow(racing);
    await until(() => this.match?.run?.confirmed.head === this.match?.run?.game.head);
  }

  async #follow(id: string): Promise<void> {
    this.match?.close();
    const { connection, outbox } = this.player;
    const match = (this.match = new MatchClient(connection, id, undefined, outbox));
    await until(() => match.state.view);
  }
}
