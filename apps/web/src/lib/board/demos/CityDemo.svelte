<!-- @component A stage's new idea, played over and over on a small real board. -->
<script lang="ts">
  import type { Stage } from '@raiders/engine';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { calm } from '$lib/kit/settings.svelte.ts';
  import Board from '../Board.svelte';
  import { demoFrames } from './demos.ts';

  let { stage }: { stage: Stage } = $props();

  const FRAME_MS = 950;

  let shown = $state(0);
  const frames = $derived(demoFrames(stage));
  const frame = $derived(frames[shown % frames.length]);

  $effect(() => {
    if (calm.on) return;
    const timer = setInterval(() => shown++, FRAME_MS);
    return () => clearInterval(timer);
  });
</script>

<figure>
  <div aria-hidden="true" inert>
    {#if frame}<Board {...frame} place={stage.place} />{/if}
  </div>
  <figcaption>{t.campaign.ideas[stage.place]}</figcaption>
</figure>

<style>
  div {
    height: clamp(6.2rem, 19vh, 11rem);
  }
  figcaption {
    margin-top: 0.4rem;
    font-size: 0.9375rem;
    font-weight: 700;
    line-height: 1.2;
    text-wrap: balance;
  }
</style>
