// Offline play, as reactive state for the pages. Once loaded, it is `session.device`.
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
import { t } from '$lib/kit/i18n.svelte.ts';
import { ask, toast } from '$lib/kit/overlays.svelte.ts';
import { storage } from '$lib/kit/storage.svelte.ts';
import { api, outbox } from '../api.ts';
import { fetchAwards } from '../awards/check.ts';
import { session } from '../session.svelte.ts';
import NeedsServer from './NeedsServer.svelte';
import OfflineStatus from './OfflineStatus.svelte';

interface StartedLevel {
  readonly matchId: string;
  readonly bag: Bag;
}

const OFFLINE = Symbol();
/** The storage key for the build and the day on which the saved boards were fetched. */
const BOARDS_FETCHED = 'offline.edition';
const BOARDS_REFRESH_MS = 24 * 3_600_000;

let hasAskedToPersist = false;

export class Device {
  /** The player's progress, including games played offline. Null until it has been fetched once. */
  journey = $state.raw<CampaignView | null>(null);
  /** The games that have not been sent yet, and those that the server refused. */
  games = $state.raw<WaitingGame[]>([]);
  /** Whether the journey can be played with no connection. */
  ready = $state(false);
  /** The game on screen needs no connection. */
  isLocal = $state(false);

  /** Exposed here so that the top bar and the error panel need not import them. */
  readonly OfflineStatus = OfflineStatus;
  readonly NeedsServer = NeedsServer;

  readonly offlineJourney = new OfflineJourney(
    api,
    storage,
    outbox,
    () => this.#readStorage(),
    announceSent,
  );

  constructor(readonly installPrompt: () => Event | undefined) {
    if (session.known) this.offlineJourney.switchPlayer(session.player);
    this.#readStorage();
    addEventListener(
      'storage',
      ({ key }) => /^(offline|unsent)\./.test(key ?? '') && this.#readStorage(),
    );
    for (const change of ['online', 'offline']) addEventListener(change, () => session.refresh());
    // An installed app is usually resumed rather than reloaded, so sync whenever it becomes
    // visible.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden && session.known && !session.offline) this.#sync().catch(() => {});
    });

    // False while the server is out of reach. Otherwise the player's id, which a visitor has empty.
    const onlineAs = $derived(session.known && !session.offline && (session.player?.id ?? ''));
    $effect.root(() => {
      $effect(() => {
        if (onlineAs !== false) untrack(() => this.#sync()).catch(() => {});
        else if (session.offline && outbox.entries.length > 0) requestPersistentStorage();
      });
    });
  }

  /**
   * Returns the stored progress at once if games are waiting to be sent, and otherwise asks the
   * server first.
   */
  async loadJourney(): Promise<CampaignView> {
    const fetching = session.ensurePlayer().then(() => this.offlineJourney.fetchJourney());
    this.#readStorage();
    if (!this.journey) await fetching;
    else if (this.games.some(({ refusal }) => !refusal)) fetching.catch(() => {});
    else await unlessOffline(fetching);
    if (!this.journey) throw new Refusal('unavailable');
    return this.journey;
  }

  async loadAwards(): Promise<Award[]> {
    const fresh = await unlessOffline(fetchAwards());
    const awards = fresh === OFFLINE ? this.offlineJourney.awards : fresh;
    if (!awards) throw new Refusal('unavailable');
    return awards;
  }

  /**
   * Starts a level on the server, or on the device if offline. Null if the player keeps their
   * current game.
   */
  async startLevel(
    level: number,
    relaxed: boolean,
    online: () => Promise<StartedLevel | null>,
  ): Promise<StartedLevel | null> {
    const { offlineJourney } = this;
    if (offlineJourney.playing?.onDevice && !(await this.#giveUp())) return null;
    if (!this.ready) return online();
    const begun = session.offline ? OFFLINE : await unlessOffline(online());
    if (begun !== OFFLINE) return begun;
    if (!(await this.#giveUp())) return null;
    if (offlineJourney.isFull) {
      toast(t.offline.full, 'news');
      return null;
    }
    return {
      matchId: offlineJourney.begin(level, relaxed),
      bag: this.journey?.bag ?? EMPTY_BAG,
    };
  }

  readonly followLevel = (id: string, onChange: (state: MatchState) => void): PlayableMatch => {
    const server = {
      isOffline: () => session.offline,
      follow: (listener: typeof onChange) =>
        session.connection && new MatchClient(session.connection, id, listener, outbox),
    };
    this.setLocal(false);
    return new LevelMatch(id, this.offlineJourney, server, (state, isLocal) => {
      this.isLocal = isLocal;
      onChange(state);
    });
  };

  /** Call it inside the effect that follows a match. It is reset when that effect ends. */
  setLocal(isLocal: boolean): void {
    this.isLocal = isLocal;
    $effect(() => () => (this.isLocal = false));
  }

  /** Sends pending games, and asks the player to confirm if some could not be sent. */
  async maySignOut(): Promise<boolean> {
    if (!session.offline) await outbox.flush();
    const { games, playing } = this.offlineJourney;
    const count = games.filter((game) => !isLost(game)).length + Number(playing?.onDevice ?? false);
    const { title, lines, yes, no } = t.offline.signOut;
    return count === 0 || ask({ title, lines: lines(count), yes, no });
  }

  async #giveUp(): Promise<boolean> {
    const { playing } = this.offlineJourney;
    const made = playing ? gameOf(playing).links : 0;
    if (playing && made > 0) {
      const { stakes, links } = t.play;
      const line = stakes.solo(t.common.level(playing.setup.level), links(made));
      if (!(await ask({ ...stakes, lines: [line] }))) return false;
    }
    this.offlineJourney.giveUp();
    return true;
  }

  async #sync(): Promise<void> {
    // A visitor who has played becomes a guest now.
    if (session.player || this.games.length > 0) {
      await session.ensurePlayer();
      await this.offlineJourney.fetchJourney();
      await fetchAwards();
    }

    const today = `${version} ${Math.floor(Date.now() / BOARDS_REFRESH_MS)}`;
    if (storage.get(BOARDS_FETCHED) === today && this.offlineJourney.hasBoards) return;
    await this.offlineJourney.fetchBoards();
    storage.set(BOARDS_FETCHED, today);
  }

  #readStorage(): void {
    const { offlineJourney } = this;
    this.journey = offlineJourney.view();
    this.games = offlineJourney.games;
    this.ready = this.journey !== null && offlineJourney.hasBoards;
    if (outbox.games.length > 0) requestPersistentStorage();
  }
}

/**
 * Asks the browser not to clear storage. Firefox prompts the player, so this waits until there are
 * unsent moves.
 */
function requestPersistentStorage(): void {
  if (!hasAskedToPersist) void navigator.storage?.persist?.();
  hasAskedToPersist = true;
}

/**
 * Resolves to `OFFLINE` as soon as the server is known to be unreachable, without waiting for the
 * request.
 */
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

function announceSent(game: WaitingGame): void {
  if (game.refusal && isLost(game))
    toast(
      `${t.offline.notCounted(t.common.level(game.level))} ${t.offline.why(game.refusal)}`,
      'error',
    );
  else if (session.device?.games.every(isLost)) toast(t.offline.sent);
}
