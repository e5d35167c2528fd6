<!-- @component The illustrated route, as wide as its parent, scrolled to where the player is. -->
<script lang="ts">
  import { ROUTE, STAGES } from '@raiders/engine';
  import type { CampaignView } from '@raiders/protocol';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { TREASURE_PATH } from '$lib/session/progress.ts';
  import CityBanner from './CityBanner.svelte';
  import { BANNER_SPOTS, CHEST_SPOT, LEVEL_STOPS, MAP_SIZE, placing } from './route.ts';
  import Stop from './Stop.svelte';

  let { campaign }: { campaign: CampaignView } = $props();

  const here = $derived(LEVEL_STOPS[ROUTE.indexOf(campaign.next)]);
  const before = $derived(LEVEL_STOPS[ROUTE.indexOf(campaign.next) - 1] ?? here);

  let width = $state(0);
  const scale = $derived(width / MAP_SIZE.width);

  /** Runs again at each new width, since turning a phone makes the road longer or shorter. */
  function reveal(element: Element) {
    if (width === 0) return;
    const scroll = () => element.scrollIntoView({ block: 'center' });
    scroll();
    // Again in the next frame, since a cached map renders before the router scrolls to the top.
    requestAnimationFrame(scroll);
  }
</script>

<nav aria-label={t.journey.route} bind:clientWidth={width} style:--width="{width}px">
  <img src="/scenes/map.svg" alt="" width={MAP_SIZE.width} height={MAP_SIZE.height} />
  {#each STAGES as stage, index (stage.place)}
    {const banner = $derived(BANNER_SPOTS[index])}
    <div class="spot" style={banner && placing(banner)}><CityBanner {stage} {campaign} /></div>
    {#each stage.levels as number (number)}
      {const [level, stop] = $derived([
        campaign.levels[ROUTE.indexOf(number)],
        LEVEL_STOPS[ROUTE.indexOf(number)],
      ])}
      {#if level && stop}
        <div class="spot" style={placing(stop)}>
          <Stop
            {level}
            current={number === campaign.next}
            offersCrown={campaign.treasure}
            guardian={number === stage.levels.at(-1) ? stage.place : undefined}
            paused={number === campaign.open?.level}
          />
        </div>
      {/if}
    {/each}
  {/each}
  {#if campaign.treasure}
    <a class="spot chest" style={placing(CHEST_SPOT)} href={TREASURE_PATH}>
      <img src="/art/chest-open.svg" alt={t.journey.treasure} />
    </a>
  {/if}
  {#if here && before}
    <div class="spot" style={placing(here)} {@attach reveal}>
      <img
        class={['traveller', { aside: campaign.treasure }]}
        src="/art/traveller.svg"
        alt=""
        style:--from="{(before.x - here.x) * scale}px {(before.y - here.y) * scale}px"
        style:--facing={here.x < before.x ? -1 : 1}
      />
    </div>
  {/if}
</nav>

<style>
  nav {
    position: relative;
    contain: paint;
    background: var(--night);
    user-select: none;
    forced-color-adjust: none;
  }
  nav > img {
    display: block;
    width: 100%;
    height: auto;
  }
  .spot {
    position: absolute;
    top: var(--y);
    left: var(--x);
    font-size: calc(var(--width) / 40);
    translate: -50% -50%;
  }
  .chest img {
    display: block;
    width: 15em;
    height: 15em;
    filter: drop-shadow(0 0 1.5em var(--gold));
  }
  .traveller {
    position: absolute;
    bottom: 1.9em;
    left: -3.3em;
    width: 6.6em;
    height: 6.6em;
    filter: drop-shadow(0 0 2px #fff) drop-shadow(0 0 1px #fff);
    transform: scaleX(var(--facing));
    pointer-events: none;
    animation:
      arrive 1.3s ease-in-out,
      sway 0.325s 4;
  }
  .aside {
    margin: 0 0 -5em 7.5em;
  }
  @keyframes arrive {
    from {
      translate: var(--from);
    }
  }
  @keyframes sway {
    50% {
      rotate: 5deg;
    }
  }
</style>
