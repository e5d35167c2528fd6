<!-- @component The way back to the most pressing game that the player has open elsewhere. -->
<script lang="ts">
  import { page } from '$app/state';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import type { GameInProgress } from '@raiders/protocol';
  import { nameOf } from './stakes.ts';

  const RECHECK_MS = 5000;

  const t = $derived(i18n.t.play);
  let name = $state('');
  let games = $state.raw<GameInProgress[]>([]);

  const elsewhere = $derived(games.filter((one) => pathOf(one) !== page.url.pathname));
  const game = $derived(elsewhere.find(({ paused }) => !paused) ?? elsewhere[0]);

  function pathOf({ setup, matchId }: GameInProgress): string {
    switch (setup.mode) {
      case 'campaign':
        return `/campaign/${setup.level}`;
      case 'daily':
      case 'sprint':
      case 'expedition':
        return `/${setup.mode}`;
      case 'race':
        return `/race/${setup.room}`;
      case 'party':
        return `/party/${setup.code}`;
      case 'ghost':
        return `/replay/${setup.runId}/race?match=${matchId}`;
    }
  }

  /** Offline, what was last known stays. */
  async function check() {
    if (!session.player || document.hidden) return;
    await session.ensurePlayer();
    games = (await api('GET /api/me/games').catch(() => ({ games }))).games;
  }

  $effect(() => {
    // Read, so that a change of language names it again.
    void t;
    if (game)
      nameOf(game.setup).then(
        (found) => (name = found),
        () => (name = '…'),
      );
  });
  $effect(() => void (session.status === 'online' && check()));
  $effect(() => {
    if (!game || game.paused) return;
    const timer = setTimeout(check, RECHECK_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:document onvisibilitychange={check} />

{#if game && name}
  <a href={pathOf(game)} class={{ running: !game.paused }}>
    <Icon name={game.paused ? 'pause' : 'clock'} />
    <span>{(game.paused ? t.pausedGame : t.runningGame)(name)}</span>
    <b>{t.backToGame}</b>
  </a>
{/if}

<style>
  a {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    width: fit-content;
    max-width: calc(100% - 1.5rem);
    min-height: var(--touch);
    margin: 0 auto 0.3rem;
    padding: 0.2rem 0.35rem 0.2rem 0.8rem;
    border: 2px solid var(--gold);
    border-radius: 1.5rem;
    background: var(--night);
    box-shadow: var(--shadow);
    color: #fff;
    font-size: 0.9rem;
    font-weight: 600;
    line-height: 1.15;
    text-decoration: none;
    pointer-events: auto;
    animation: pop-in 0.25s var(--spring);
  }

  .running {
    background: linear-gradient(100deg, #a31f24, var(--night));
  }

  b {
    flex: none;
    padding: 0.45rem 0.8rem;
    border-radius: 1.2rem;
    background: linear-gradient(var(--gold-light), var(--gold));
    color: var(--ink);
  }
</style>
