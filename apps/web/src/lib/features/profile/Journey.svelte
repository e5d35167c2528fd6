<script lang="ts">
  import { ROUTE, STAGES } from '@raiders/engine';
  import type { Profile } from '@raiders/protocol';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Stats from '$lib/kit/Stats.svelte';

  let { levels }: { levels: Profile['levels'] } = $props();

  const total = (key: 'stars' | 'bestScore') =>
    levels.reduce((sum, level) => sum + (level[key] ?? 0), 0);

  const stats = $derived([
    [t.profile.levels, `${levels.length}/${ROUTE.length}`],
    [t.profile.stars, total('stars')],
    [t.profile.score, formatNumber(total('bestScore'))],
  ] as const);
  const relics = $derived(
    STAGES.map(({ place, levels: needed }) => {
      const won = needed.every((number) => levels.some((level) => level.number === number));
      const { relic } = t.chapters.places[place];
      const art = place === 'vault' ? 'chest-open' : `relic-${place}`;
      return { art, won, label: won ? relic : t.profile.notFound(relic) };
    }),
  );
</script>

<Stats {stats} />
<ul aria-label={t.profile.relics}>
  {#each relics as { art, won, label } (art)}
    <li><img class={{ won }} src="/art/{art}.svg" alt={label} title={label} /></li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    padding: 0.7rem 0.4rem 0.4rem;
    border-bottom: 5px solid var(--gold-deep);
    border-radius: var(--radius) var(--radius) 4px 4px;
    background: linear-gradient(var(--night), var(--night-light));
    forced-color-adjust: none;
  }

  img {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    filter: brightness(0) invert(1) opacity(0.16);
  }

  .won {
    filter: drop-shadow(0 0 6px #f2c14e99);
  }
</style>
