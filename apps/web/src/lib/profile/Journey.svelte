<script lang="ts">
  import { formatNumber } from '$lib/i18n/format.ts';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { LEVELS, STAGES } from '@raiders/engine';
  import type { Profile } from '@raiders/protocol';
  import { words } from './words.ts';

  let { levels }: { levels: Profile['levels'] } = $props();

  const t = $derived(words.t);
  const total = (key: 'stars' | 'bestScore') => levels.reduce((sum, level) => sum + level[key], 0);

  const figures = $derived([
    [t.levels, `${levels.length}/${LEVELS.length}`],
    [t.stars, total('stars')],
    [t.score, formatNumber(total('bestScore'))],
  ]);
  const relics = $derived(
    STAGES.map(({ place, levels: needed }) => {
      const won = needed.every(({ number }) => levels.some((level) => level.number === number));
      const { relic } = i18n.t.story.places[place];
      const art = place === 'vault' ? 'chest-open' : `relic-${place}`;
      return { art, won, label: won ? relic : t.notFound(relic) };
    }),
  );
</script>

<dl>
  {#each figures as [label, value] (label)}
    <div>
      <dt class="muted">{label}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>
<ul aria-label={t.relics}>
  {#each relics as { art, won, label } (art)}
    <li><img class={{ won }} src="/art/{art}.svg" alt={label} title={label} /></li>
  {/each}
</ul>

<style>
  dl {
    display: flex;
    justify-content: space-evenly;
    text-align: center;
    flex-wrap: wrap;
    column-gap: 0.5rem;
  }

  dt {
    font-size: 0.875rem;
  }

  dd {
    color: var(--accent);
    font-size: 1.45rem;
    font-weight: 800;
    line-height: 1.2;
  }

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
