<!-- @component A city hands over its relic and says farewell. -->
<script lang="ts">
  import type { Stage } from '@raiders/engine';
  import { onMount } from 'svelte';
  import { page } from '$app/state';
  import { returningTo } from '$lib/common/players/links.ts';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';
  import { describePower } from '$lib/play/quest/goal.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Rays from '../Rays.svelte';
  import RelicRow from '../RelicRow.svelte';
  import Celebration from './Celebration.svelte';

  let { stage, onward }: { stage: Stage; onward: string } = $props();

  const chapter = $derived(t.chapters.places[stage.place]);

  onMount(() => sound.play('treasure'));
</script>

<Celebration title={t.journey.relicFound} tone="night">
  <div class="stack">
    <div class="relic">
      <Rays --reach="165%" />
      <img src="/art/relic-{stage.place}.svg" alt="" />
    </div>
    <h3>{chapter.relic}</h3>
    <p class="prose">{chapter.farewell}</p>
  </div>
  <div class="stack" style:--gap="0.7rem">
    {#if stage.place !== 'vault'}
      <p class="power well">{t.journey.relicWorks} <b>{describePower(stage.place)}</b></p>
    {/if}
    <RelicRow count={stage.number} />
    <Button size="large" href={onward} replace>
      {t.home.continue}
    </Button>
    {#if !session.account}
      <small class="muted">{t.journey.keepNote}</small>
      <Button variant="secondary" href={returningTo('/sign-up', new URL(onward, page.url))}>
        {t.common.keepProgress}
      </Button>
    {/if}
  </div>
</Celebration>

<style>
  .relic {
    position: relative;
    justify-self: center;
    width: clamp(7.5rem, 21vh, 13.5rem);
    aspect-ratio: 1;
  }
  img {
    position: relative;
    display: block;
    width: 100%;
    filter: drop-shadow(0 4px 8px #0008);
    animation: rise 0.9s var(--spring);
  }
  h3 {
    position: relative;
    color: var(--gold-light);
    font-size: 1.5rem;
  }
  p {
    font: 1rem/1.3 var(--display);
    text-wrap: balance;
  }
  .power {
    font: 0.875rem/1.25 var(--body);
  }
  b {
    display: block;
    color: var(--gold-light);
  }
  @keyframes rise {
    from {
      filter: brightness(4);
      rotate: -25deg;
      scale: 0;
    }
  }
</style>
