<!-- @component
  A preview of a tile face, trail or frame. Without a `name`, it shows the default one.
-->
<script lang="ts">
  import type { Player } from '@raiders/engine';
  import type { LookKind } from '@raiders/protocol';
  import { faceImage, gemImage } from '$lib/board/gems/art.ts';
  import Line from '$lib/board/Line.svelte';
  import Avatar from '../players/Avatar.svelte';

  let { kind, name, player }: { kind: LookKind; name?: string; player: Player } = $props();

  const ROUTE = [
    { x: 0.25, y: 1.2 },
    { x: 0.25, y: 0.3 },
    { x: 1.2, y: 0.3 },
  ];
</script>

<span class={kind} data-trail={kind === 'trail' ? name : null} aria-hidden="true">
  {#if kind === 'face'}
    <img
      src={gemImage(player.avatar)}
      alt=""
      style:background-image="url(&quot;{name ? `/looks/${name}.svg` : faceImage}&quot;)"
    />
  {:else if kind === 'trail'}
    <Line kind="link" route={ROUTE} intensity={2} />
  {:else}
    <Avatar player={{ ...player, looks: { frame: name } }} size={name ? 58 : 50} />
  {/if}
</span>

<style>
  span {
    position: relative;
    display: grid;
    place-items: center;
    width: 1.5em;
    height: 1.5em;
    font-size: 44px;
    forced-color-adjust: none;
  }
  img {
    width: 100%;
    padding: 7% 10% 13%;
    background-size: 100%;
  }
  .trail {
    --accent: #ff6b52;
    --glow: #ffe0a3;
    background: var(--sparks, url(../../board/sparks/plain.svg)) 100% 100% / 72% no-repeat;
  }
</style>
