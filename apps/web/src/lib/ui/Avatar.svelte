<script lang="ts">
  import { gemImage } from '$lib/gems/art.ts';
  import type { Player } from '@raiders/engine';
  import type { Racer } from '@raiders/protocol';
  import Icon from './Icon.svelte';

  /** Give a `player` or a `racer`. It is decoration: put the name beside it. */
  let { player, racer, size = 44 }: { player?: Player; racer?: Racer; size?: number } = $props();

  const image = $derived.by(() => {
    if (racer && racer.kind !== 'player') return `/art/${racer.kind}.svg`;
    const person = racer ? racer.player : player;
    return person && gemImage(person.avatar);
  });
</script>

<span style:font-size="{size}px">
  {#if image}<img src={image} alt="" />{:else}<small><Icon name="user" /></small>{/if}
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1em;
    height: 1em;
    border: max(2px, 0.04em) solid var(--gold);
    border-radius: 50%;
    background: radial-gradient(circle at 50% 35%, #54449f, var(--night) 75%);
    box-shadow:
      0 0 0 1px #4a2a0c,
      0 2px 4px #0005;
    vertical-align: middle;
  }

  img {
    width: 0.72em;
    height: 0.72em;
  }

  small {
    display: flex;
    color: #cfc4ea;
    font-size: 0.42em;
  }
</style>
