<!-- @component A place's relic in a medallion `--relic` wide: a silhouette until it is found. -->
<script lang="ts">
  import type { Place } from '@raiders/engine';
  import { PLACES } from '$lib/board/places.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';

  let { place, found }: { place: Place; found: boolean } = $props();

  const name = $derived(found ? t.chapters.places[place].relic : t.journey.unfound);
</script>

<span class={{ found }} style:--tint={PLACES[place].accent} title={name}>
  <img src="/art/{place === 'vault' ? 'chest-closed' : `relic-${place}`}.svg" alt={name} />
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--relic, 100%);
    aspect-ratio: 1;
    border: 2px solid var(--gold-deep);
    border-radius: 50%;
    background: radial-gradient(var(--night-light), var(--night) 75%);
    forced-color-adjust: none;
  }
  img {
    width: 84%;
    aspect-ratio: 1;
    filter: brightness(0) invert(1);
    opacity: 0.28;
  }
  .found {
    border-color: var(--gold);
    background: radial-gradient(#fff6, #fff0 60%), radial-gradient(var(--tint), var(--night) 78%);
    box-shadow: 0 0 10px #f2c14e88;
  }
  .found img {
    filter: none;
    opacity: 1;
  }
</style>
