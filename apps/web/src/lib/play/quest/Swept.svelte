<!-- @component Tiles that were swept away, floating off one after another. -->
<script lang="ts">
  import { isGem, KEY, type Tile } from '@raiders/engine';
  import { counting } from '$lib/kit/timing.svelte.ts';

  let { tiles }: { tiles: readonly { gem: Tile; style: string }[] } = $props();

  const TILES_A_FRAME = 4;

  const frames = counting(
    () => tiles.length / TILES_A_FRAME,
    () => true,
  );
</script>

{#each tiles.slice(0, (frames.value + 1) * TILES_A_FRAME) as { gem, style }, index (index)}
  <i class={['cell', isGem(gem) && gem < KEY ? `gem-${gem}` : 'star']} {style}></i>
{/each}

<style>
  i {
    position: absolute;
    opacity: 0;
    translate: -50% -50%;
    animation: lift 0.7s ease-in;
  }
  .star {
    background-image: url('/art/star.svg');
  }
</style>
