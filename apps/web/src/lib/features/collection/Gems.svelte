<!-- @component The relics, and the gems by family. A gem is met once a level with it is unlocked. -->
<script lang="ts">
  import { GEM_COUNT, GEM_FAMILIES, LEVELS, ROUTE, type Tile } from '@raiders/engine';
  import type { CampaignView } from '@raiders/protocol';
  import { gemImage } from '$lib/board/gems/art.ts';
  import { PLACES } from '$lib/board/places.ts';
  import Relic from '$lib/common/awards/Relic.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Meter from '$lib/kit/Meter.svelte';
  import Panel from '$lib/kit/Panel.svelte';
  import { CITY_STAGES, hasCleared } from '$lib/session/progress.ts';

  let { campaign }: { campaign: CampaignView } = $props();

  const met = $derived(
    new Set(LEVELS.slice(0, ROUTE.indexOf(campaign.next) + 1).flatMap(({ gems }) => gems)),
  );

  const firstLevelWith = (gem: Tile) => LEVELS.find(({ gems }) => gems.includes(gem))?.number ?? 0;
</script>

<Meter text={t.collection.gemsMet(met.size, GEM_COUNT)} value={met.size} max={GEM_COUNT} />
<div class="cards" style:gap="1.2rem">
  {#each CITY_STAGES as city, index (city.place)}
    {const name = $derived(t.story.cities[city.place])}
    {const { relic } = $derived(t.chapters.places[city.place])}
    {const found = $derived(hasCleared(campaign, city))}
    <Panel title={t.gems.families[index]} tone="night">
      <ul style:--haze="{PLACES[city.place].accent}73">
        {#each GEM_FAMILIES[index] ?? [] as gem (gem)}
          <li class={{ met: met.has(gem) }}>
            <img src={gemImage(gem)} alt={met.has(gem) ? '' : t.collection.unmet} />
            {met.has(gem) ? t.gems.names[gem - 1] : t.common.level(firstLevelWith(gem))}
          </li>
        {/each}
      </ul>
      <div class="relic well">
        <Relic place={city.place} {found} --relic="calc(4 * var(--snug))" />
        <p>
          <b aria-hidden="true">{found ? relic : t.journey.unfound}</b>
          <span class="muted">{name}</span>
        </p>
      </div>
    </Panel>
  {/each}
</div>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    row-gap: 0.5rem;
  }
  li {
    display: grid;
    justify-items: center;
    min-width: max(33.3%, 4rem);
    color: var(--muted);
    font-size: 0.85rem;
    text-align: center;
  }
  img {
    width: calc(4.4 * var(--snug));
    height: calc(4.4 * var(--snug));
    filter: brightness(0) invert(1);
    opacity: 0.14;
  }
  .met {
    color: var(--text);
    font-weight: 600;
  }
  .met img {
    filter: drop-shadow(0 0 10px var(--haze));
    opacity: 1;
    transition: scale 0.2s var(--spring);
  }
  .met:hover img {
    scale: 1.25;
  }
  .relic {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    margin-top: 0.7rem;
    padding-block: 0.4rem;
  }
  b {
    display: block;
    color: var(--accent);
    font-family: var(--display);
  }
  @media (forced-colors: active) {
    li:not(.met) img {
      filter: contrast(0);
      opacity: 0.6;
    }
  }
</style>
