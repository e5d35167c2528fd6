<!--
@component
The map's page. On a wide screen the road is a hanging scroll, and the scenery and the story beside
it follow the part that is in view.
-->
<script lang="ts">
  import { STAGES } from '@raiders/engine';
  import type { CampaignView } from '@raiders/protocol';
  import { MediaQuery } from 'svelte/reactivity';
  import TopBar from '$lib/common/page/TopBar.svelte';
  import Backdrop from '$lib/kit/Backdrop.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Title from '$lib/kit/Title.svelte';
  import { countRelics, TREASURE_PATH } from '$lib/session/progress.ts';
  import Count from '../Count.svelte';
  import RelicRow from '../RelicRow.svelte';
  import StarCount from '../StarCount.svelte';
  import BagRow from './BagRow.svelte';
  import Chapter from './Chapter.svelte';
  import Road from './Road.svelte';
  import { LEVEL_STOPS, MAP_SIZE } from './route.ts';

  let { campaign }: { campaign: CampaignView } = $props();

  // Matches the media query below. An upright phone shows no scenery, so it should fetch none.
  const sideways = new MediaQuery('min-aspect-ratio: 6/5');
  let road = $state<HTMLElement>();
  let inView = $derived(STAGES[Math.min(countRelics(campaign), STAGES.length - 1)]);

  const doors = $derived(
    countRelics(campaign) > 0 ? (['expedition', 'collection'] as const) : (['collection'] as const),
  );

  function look() {
    if (!road) return;
    const { top, height } = road.getBoundingClientRect();
    const middle = ((innerHeight / 2 - top) / height) * MAP_SIZE.height;
    const distances = LEVEL_STOPS.map(({ y }) => Math.abs(y - middle));
    // At the top the vault is in full view, though Cairo may be nearer the middle.
    const nearest = top >= 0 ? distances.length : 1 + distances.indexOf(Math.min(...distances));
    inView = STAGES.find(({ levels }) => levels.includes(nearest));
  }
</script>

<svelte:window onscroll={look} />

<Title text={t.journey.title} />
{#if sideways.current && inView}<Backdrop scene={inView.place} dim={0.3} />{/if}
<div class="top"><TopBar back="/" /></div>
<main>
  <h1 class="sr-only">{t.journey.title}</h1>
  <div class="dock">
    <div class="card">
      <div class="tally">
        <span class="stars"><StarCount {campaign} /></span>
        {#if campaign.treasure}<span class="stars">
            <Count
              art="crown"
              count={campaign.levels.filter(({ crown }) => crown).length}
              most={campaign.levels.length}
              label={t.journey.crowns}
            />
          </span>{/if}
        {#if Object.values(campaign.bag).some(Boolean)}<BagRow bag={campaign.bag} />{/if}
      </div>
      <div class="shelf"><RelicRow count={countRelics(campaign)} --columns="3" /></div>
      <div class="ways">
        {#if campaign.treasure}
          <Button size="large" href={TREASURE_PATH}>{t.journey.treasure}</Button>
        {:else}
          <Button size="large" href="/campaign/{campaign.next}">
            {campaign.next > 1 ? t.home.continue : t.home.start}
          </Button>
        {/if}
        <div class="doors">
          {#each doors as door (door)}
            <a href="/{door}">
              <img src="/art/{door}.svg" alt="" width="48" height="48" />
              <span>{t.home[door]}</span>
            </a>
          {/each}
        </div>
      </div>
    </div>
  </div>
  <div class="road" bind:this={road}><Road {campaign} /></div>
  <div class="diary">
    {#if inView}<Chapter stage={inView} {campaign} />{/if}
  </div>
</main>

<style>
  .top {
    position: fixed;
    z-index: 2;
    inset: 0 0 auto;
    pointer-events: none;
  }
  .top :global(:is(a, button)) {
    pointer-events: auto;
  }
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .dock {
    position: sticky;
    z-index: 1;
    bottom: 0;
    order: 1;
    padding: calc(0.4 * var(--snug)) calc(0.8 * var(--snug))
      max(0.9rem, env(safe-area-inset-bottom));
    border-top: 3px solid var(--gold);
    background: linear-gradient(#2b2163, #181139);
    box-shadow: 0 -4px 16px #0007;
  }
  .card {
    display: grid;
    gap: 0.4rem;
    max-width: 28rem;
    margin: auto;
    font-size: var(--snug);
  }
  .tally,
  .ways {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 0.6rem;
  }
  .stars {
    display: flex;
    color: var(--gold-light);
    font-size: calc(1.2 * var(--snug));
  }
  .ways > :global(.large) {
    padding-inline: 0.4em;
    font-size: min(1.4rem, 4.6vw);
  }
  .doors {
    display: flex;
    justify-content: space-evenly;
    gap: 0.4rem;
  }
  .ways a {
    display: grid;
    justify-items: center;
    color: inherit;
    font-size: calc(0.7 * var(--snug));
    font-weight: 700;
    line-height: 1;
    text-decoration: none;
  }
  .shelf,
  .diary {
    display: none;
  }

  @media (min-aspect-ratio: 6/5) {
    main {
      grid-template-columns: minmax(0, clamp(20rem, 40vw, 44rem)) min(40vw, 22rem);
      align-items: start;
      justify-content: center;
      gap: 2.5vw;
      padding-inline: 2vw;
    }
    .road {
      border-inline: 4px solid var(--gold);
      box-shadow:
        0 0 0 2px #4a2a0c,
        0 0 0 10px var(--red-deep),
        0 0 0 12px var(--gold-deep),
        0 0 50px 14px #000b;
    }
    .dock {
      top: 0;
      display: grid;
      height: var(--screen);
      padding: 3.5rem 0 0;
      border: 0;
      background: none;
      box-shadow: none;
    }
    .card {
      gap: clamp(0.6rem, 2.5vh, 1.2rem);
      width: 100%;
      padding: clamp(0.8rem, 2.5vh, 1.4rem);
      border: 3px solid var(--gold);
      border-radius: 20px;
      background: linear-gradient(#2b2163f2, #181139f2);
      box-shadow:
        0 0 0 2px #4a2a0c,
        var(--shadow);
    }
    .tally,
    .ways {
      grid-template-columns: 1fr;
      gap: inherit;
    }
    .stars {
      justify-content: center;
      font-size: clamp(1.2rem, 4.5vh, 2.2rem);
    }
    .doors {
      flex-wrap: wrap;
    }
    .ways a {
      display: flex;
      align-items: center;
      justify-content: center;
      gap: 0.4rem;
      font-size: 1rem;
    }
    .ways > :global(.large) {
      font-size: min(1.35rem, 2.7vw);
    }
  }
  @media (min-aspect-ratio: 6/5) and (min-width: 1000px) and (min-height: 600px) {
    main {
      grid-template-columns: minmax(0, 23rem) min(40vw, 44rem) minmax(0, 23rem);
    }
    .shelf {
      display: block;
    }
    .diary {
      position: sticky;
      top: 0;
      display: grid;
      align-content: center;
      order: -1;
      height: var(--screen);
    }
  }
  @media (forced-colors: active) {
    .card,
    .dock {
      background: Canvas;
    }
  }
</style>
