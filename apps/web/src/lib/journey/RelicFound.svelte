<!-- @component A city hands over its relic and says farewell. -->
<script lang="ts">
  import { page } from '$app/state';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import { sound } from '$lib/sound/sound.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import { returningTo } from '$lib/ui/links.ts';
  import type { Stage } from '@raiders/engine';
  import { onMount } from 'svelte';
  import Celebration from './Celebration.svelte';
  import Rays from './Rays.svelte';
  import Shelf from './Shelf.svelte';
  import { words } from './words.ts';

  let { stage, onward }: { stage: Stage; onward: string } = $props();

  const t = $derived(words.t);
  const chapter = $derived(i18n.t.story.places[stage.place]);

  onMount(() => sound.play('treasure'));
</script>

<Celebration title={t.relicFound} tone="night">
  <div class="stack">
    <div class="relic">
      <Rays --reach="165%" />
      <img src="/art/relic-{stage.place}.svg" alt="" />
    </div>
    <h3>{chapter.relic}</h3>
    <p class="prose">{chapter.farewell}</p>
  </div>
  <div class="stack" style:--gap="0.7rem">
    <Shelf count={stage.number} />
    <Button size="large" href={onward} replace>
      {i18n.t.home.continue}
    </Button>
    {#if !session.account}
      <small class="muted">{t.keepNote}</small>
      <Button variant="secondary" href={returningTo('/sign-up', new URL(onward, page.url))}>
        {i18n.t.common.keepProgress}
      </Button>
    {/if}
  </div>
</Celebration>

<style>
  .relic {
    position: relative;
    justify-self: center;
    width: clamp(7.5rem, 25vh, 13.5rem);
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
  @keyframes rise {
    from {
      filter: brightness(4);
      rotate: -25deg;
      scale: 0;
    }
  }
</style>
