<!-- @component The relics, and the gems by family. A gem is met once a level with it is unlocked. -->
<script lang="ts">
  import { gemImage } from '$lib/gems/art.ts';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { PLACES } from '$lib/journey/places.ts';
  import { CITIES, hasCleared } from '$lib/journey/progress.ts';
  import Relic from '$lib/journey/Relic.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { GEM_COUNT, GEM_FAMILIES, levelIndex, LEVELS, type Tile } from '@raiders/engine';
  import type { CampaignView } from '@raiders/protocol';
  import Meter from './Meter.svelte';
  import { words } from './words.ts';

  let { campaign }: { campaign: CampaignView } = $props();

  const t = $derived(i18n.t.campaign);
  const met = $derived(
    new Set(LEVELS.slice(0, levelIndex(campaign.next) + 1).flatMap(({ gems }) => gems)),
  );

  const firstLevelWith = (gem: Tile) => LEVELS.find(({ gems }) => gems.includes(gem))?.number ?? 0;
</script>

<Meter text={words.t.gemsMet(met.size, GEM_COUNT)} value={met.size} max={GEM_COUNT} />
<div class="cases">
  {#each CITIES as city, index (city.place)}
    {const { name, relic } = $derived(i18n.t.story.places[city.place])}
    {const found = $derived(hasCleared(campaign, city))}
    <Panel title={i18n.t.gems.families[index]} tone="night">
      <ul style:--haze="{PLACES[city.place].accent}73">
        {#each GEM_FAMILIES[index] ?? [] as gem (gem)}
          <li class={{ met: met.has(gem) }}>
            <img src={gemImage(gem)} alt={met.has(gem) ? '' : words.t.unmet} />
            {met.has(gem) ? i18n.t.gems.names[gem - 1] : i18n.t.common.level(firstLevelWith(gem))}
          </li>
        {/each}
      </ul>
      <div class="relic well">
        <Relic place={city.place} {found} --relic="calc(4 * var(--snug))" />
        <p>
          <b aria-hidden="true">{found ? relic : t.unfound}</b>
          <span class="muted">{name}</span>
        </p>
      </div>
    </Panel>
  {/each}
</div>

<style>
  .cases {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 1.2rem;
  }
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
