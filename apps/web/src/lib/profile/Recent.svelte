<script lang="ts">
  import { formatAgo, formatNumber } from '$lib/i18n/format.ts';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { formatTime } from '$lib/leaderboards/time.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import type { Profile, Setup } from '@raiders/protocol';
  import { words } from './words.ts';

  let { games }: { games: Profile['recent'] } = $props();

  const ART = {
    campaign: 'traveller',
    daily: 'daily',
    race: 'race',
    party: 'party',
    ghost: 'ghost',
    sprint: 'sprint',
    expedition: 'expedition',
  };
  const t = $derived(words.t);

  function nameOf(setup: Setup): string {
    if (setup.mode === 'campaign') return i18n.t.common.level(setup.level);
    if (setup.mode === 'daily' && setup.practice) return t.modes.practice;
    return setup.mode === 'race' && setup.rated ? t.modes.rated : t.modes[setup.mode];
  }

  function endingOf({ seats, result: { place, outcome } }: Profile['recent'][number]) {
    return seats > 1 && place !== null
      ? { text: t.place(place, seats), good: place === 1 }
      : { text: t.outcomes[outcome], good: outcome === 'cleared' };
  }

  const rows = $derived(games.map((game) => ({ game, ...endingOf(game) })));
</script>

{#if games.length === 0}
  <Notice art="scroll" text={t.noGames} />
{:else}
  <ul class="stack" aria-label={t.recent}>
    {#each rows as { game, text, good } (game.runId)}
      <li>
        <a href="/replay/{game.runId}">
          <img src="/art/{ART[game.setup.mode]}.svg" alt="" width="40" height="40" />
          <div>
            <strong>{nameOf(game.setup)}</strong>
            <small class="muted"><span class={{ good }}>{text}</span> · {formatAgo(game.at)}</small>
          </div>
          <strong class="score">
            {game.setup.mode === 'sprint' && good
              ? formatTime(game.result.timeMs)
              : formatNumber(game.result.score.total)}
          </strong>
          <Icon name="play" label={t.watch} />
        </a>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    gap: 0.35rem;
  }

  a {
    display: flex;
    align-items: center;
    gap: 0.55rem;
    padding: 0.4rem 0.7rem 0.4rem 0.5rem;
    border-radius: var(--radius);
    background: var(--well);
    color: inherit;
    line-height: 1.3;
    text-decoration: none;
  }

  a:hover {
    background: #fffcf3;
  }

  div {
    display: grid;
    flex: 1;
  }

  .good {
    color: var(--good);
    font-weight: 700;
  }

  .score {
    color: var(--accent);
  }
</style>
