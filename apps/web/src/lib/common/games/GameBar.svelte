<!-- @component
  A link back to a game that the player has open on another page, running games first.
-->
<script lang="ts">
  import type { GameInProgress } from '@raiders/protocol';
  import { page } from '$app/state';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Icon from '$lib/kit/Icon.svelte';
  import { modeOf } from './modes.ts';

  let { games }: { games: readonly GameInProgress[] } = $props();

  const elsewhere = $derived(
    games.flatMap(({ setup, matchId, paused }) => {
      const { name, path } = modeOf(setup);
      const [href, { pathname, search }] = [path(matchId), page.url];
      return href !== pathname && href !== pathname + search ? { name, href, paused } : [];
    }),
  );
  const game = $derived(elsewhere.find(({ paused }) => !paused) ?? elsewhere[0]);
</script>

{#if game}
  <a href={game.href} class={{ running: !game.paused }}>
    <Icon name={game.paused ? 'pause' : 'clock'} />
    <span>{(game.paused ? t.play.pausedGame : t.play.runningGame)(game.name)}</span>
    <b>{t.play.backToGame}</b>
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
