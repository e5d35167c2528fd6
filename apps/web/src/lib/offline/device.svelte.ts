// The journey without a connection, as the pages see it. It is `session.device` once it has loaded.
import {
  gameOf,
  isLost,
  LevelMatch,
  MatchClient,
  OfflineJourney,
  type MatchState,
  type PlayableMatch,
  type WaitingGame,
} from '@raiders/client';
import { EMPTY_BAG, type Bag } from '@raiders/engine';
import { Refusal, type Award, type CampaignView } from '@raiders/protocol';
import { untrack } from 'svelte';
import { version } from '$app/environment';
import { fetchAwards } from '$lib/collection/check.ts';
import { i18n } from '$lib/i18n/index.svelte.ts';
import { api } from '$lib/session/api.ts';
import { outbox } from '$lib/session/outbox.ts';
import { session } from '$lib/session/session.svelte.ts';
import { ask } from '$lib/ui/question.svelte.ts';
import { storage } from '$lib/ui/storage.ts';
import { toast } from '$lib/ui/toast.svelte.ts';
import NeedsServer from './NeedsServer.svelte';
import Status from './Status.svelte';
import { words } from './words.ts';

interface Begun {
  readonly matchId: string;
  readonly bag: Bag;
}

interface Wish {
  readonly relaxed: boolean;
  readonly upright: boolean;
}

const OFFLINE = Symbol();
/** The build and the day that the saved boards were fetched in. */
const EDITION = 'offline.edition';
const BOARDS_LAST_MS = 24 * 3_600_000;

let hasAskedToKeep = false;

export class Device {
  /** The journey with all that was played here. Null until the server has told of it. */
  journey = $state.raw<CampaignView | null>(null);
  /** The games that the server lacks, and those that it has refused. */
  games = $state.raw<WaitingGame[]>([]);
  /** Whether the journey can be played with no connection. */
  ready = $state(false);
  /** The game on screen needs no connection. */
  alone = $state(false);

  /** For the parts that every page has, so that they need not load these themselves. */
  readonly Status = Status;
  readonly NeedsServer = NeedsServer;

  readonly logbook = new OfflineJourney(api, storage, outbox, () => this.#read(), tell);

  constructor(readonly installPrompt: () => Event | undefined) {
    if (session.known) this.logbook.switchPlayer(session.player);
    this.#read();
    addEventListener('storage', ({ key }) => /^(offline|unsent)\./.test(key ?? '') && this.#read());
    for (const change of ['online', 'offline']) addEventListener(change, () => session.refresh());
    // An installed game is more often woken than started.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden && session.known && !session.offline) this.#catchUp().catch(() => {});
    });

    const reachedAs = $derived(session.known && !session.offline && (session.player?.id ?? ''));
    $effect.root(() => {
      $effect(() => {
        if (reachedAs !== false) untrack(() => this.#catchUp()).catch(() => {});
        else if (session.offline && outbox.entries.length > 0) keepStorage();
      });
    });
  }

  /** Waits for the server only while it may have something to add. */
  async loadJourney(): Promise<CampaignView> {
    const asked = session.ensurePlayer().then(() => this.logbook.fetchJourney());
    this.#read();
    if (!this.journey) await asked;
    else if (this.games.some(({ refusal }) => !refusal)) asked.catch(() => {});
    else await unlessOffline(asked);
    if (!this.journey) throw new Refusal('unavailable');
    return this.journey;
  }

  async loadAwards(): Promise<Award[]> {
    const fresh = await unlessOffline(fetchAwards());
    const awards = fresh === OFFLINE ? this.logbook.awards : fresh;
    if (!awards) throw new Refusal('unavailable');
    return awards;
  }

  /** On the server if it can be reached. Null if the player would rather keep the game in play. */
  async startLevel(
    level: number,
    { relaxed, upright }: Wish,
    online: () => Promise<Begun | null>,
  ): Promise<Begun | null> {
    const { logbook } = this;
    if (logbook.playing?.onDevice && !(await this.#giveUp())) return null;
    if (!this.ready) return online();
    const begun = session.offline ? OFFLINE : await unlessOffline(online());
    if (begun !== OFFLINE) return begun;
    if (!(await this.#giveUp())) return null;
    if (logbook.isFull) {
      toast(words.t.full, 'news');
      return null;
    }
    return { matchId: logbook.begin(level, relaxed, upright), bag: this.journey?.bag ?? EMPTY_BAG };
  }

  readonly followLevel = (id: string, onChange: (state: MatchState) => void): PlayableMatch => {
    const server = {
      isOffline: () => session.offline,
      follow: (listener: typeof onChange) =>
        session.connection && new MatchClient(session.connection, id, listener, outbox),
    };
    this.setAlone(false);
    return new LevelMatch(id, this.logbook, server, (state, alone) => {
      this.alone = alone;
      onChange(state);
    });
  };

  /** Call it in the effect that follows a match: it lasts as long as that does. */
  setAlone(alone: boolean): void {
    this.alone = alone;
    $effect(() => () => (this.alone = false));
  }

  /** Asks first, if the server cannot be given everything. */
  async maySignOut(): Promise<boolean> {
    if (!session.offline) await outbox.flush();
    const { games, playing } = this.logbook;
    const count = games.filter((game) => !isLost(game)).length + Number(playing?.onDevice ?? false);
    const { title, lines, yes, no } = words.t.signOut;
    return count === 0 || ask({ title, lines: lines(count), yes, no });
  }

  async #giveUp(): Promise<boolean> {
    const { playing } = this.logbook;
    const made = playing ? gameOf(playing).links : 0;
    if (playing && made > 0) {
      const { stakes, links } = i18n.t.play;
      const line = stakes.solo(i18n.t.common.level(playing.setup.level), links(made));
      if (!(await ask({ ...stakes, lines: [line] }))) return false;
    }
    this.logbook.giveUp();
    return true;
  }

  async #catchUp(): Promise<void> {
    // A visitor who has played becomes a guest now.
    if (session.player || this.games.length > 0) {
      await session.ensurePlayer();
      await this.logbook.fetchJourney();
      await fetchAwards();
    }

    const today = `${version} ${Math.floor(Date.now() / BOARDS_LAST_MS)}`;
    if (storage.get(EDITION) === today && this.logbook.hasBoards) return;
    await this.logbook.fetchBoards();
    storage.set(EDITION, today);
  }

  #read(): void {
    const { logbook } = this;
    this.journey = logbook.view();
    this.games = logbook.games;
    this.ready = this.journey !== null && logbook.hasBoards;
    if (outbox.games.length > 0) keepStorage();
  }
}

/** Asks the browser not to clear storage. Firefox asks the player, so only once something is at stake. */
function keepStorage(): void {
  if (!hasAskedToKeep) void navigator.storage?.persist?.();
  hasAskedToKeep = true;
}

/** Gives up on a request as soon as the server is known to be out of reach. */
async function unlessOffline<Answer>(request: Promise<Answer>): Promise<Answer | typeof OFFLINE> {
  let stop = () => {};
  const lost = new Promise<typeof OFFLINE>((resolve) => {
    stop = $effect.root(() => {
      $effect(() => void (session.offline && resolve(OFFLINE)));
    });
  });
  try {
    return await Promise.race([request, lost]);
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== 'unavailable') throw error;
    session.refresh();
    return OFFLINE;
  } finally {
    stop();
  }
}

function tell(game: WaitingGame): void {
  const { t } = words;
  if (game.refusal && isLost(game))
    toast(`${t.notCounted(i18n.t.common.level(game.level))} ${t.why(game.refusal)}`, 'error');
  else if (session.device?.games.every(isLost)) toast(t.sent);
}
