<!-- @component An idea, played over and over on a small real board. The default is the link rule. -->
<script lang="ts">
  import type { Game, Place } from '@raiders/engine';
  import type { Snippet } from 'svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { calm } from '$lib/kit/settings.svelte.ts';
  import Board from '../Board.svelte';
  import type { Display } from '../display.ts';
  import { demoFrames, LINKING, type Script } from './demos.ts';

  interface Props {
    script?: Script;
    place?: Place;
    caption?: string;
    over?: Snippet<[game: Game, display: Display]>;
  }
  let { script = LINKING, place = 'xian', caption, over: effects }: Props = $props();

  const FRAME_MS = 950;

  let shown = $state(0);
  const frames = $derived(demoFrames(script));
  const frame = $derived(frames[shown % frames.length]);

  $effect(() => {
    if (calm.on) return;
    const timer = setInterval(() => shown++, FRAME_MS);
    return () => clearInterval(timer);
  });
</script>

<figure>
  <div aria-hidden="true" inert>
    {#if frame}
      <Board {...frame} {place}>
        {#snippet over(display)}{@render effects?.(frame.game, display)}{/snippet}
      </Board>
    {/if}
  </div>
  <figcaption>{caption ?? t.story.opening.twist}</figcaption>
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
