<script lang="ts">
  import type { Player } from '@raiders/engine';
  import type { Racer } from '@raiders/protocol';
  import { gemImage } from '$lib/board/gems/art.ts';
  import Icon from '$lib/kit/Icon.svelte';

  /** Pass a `player` or a `racer`. Screen readers skip it, so show the name beside it. */
  let { player, racer, size = 44 }: { player?: Player; racer?: Racer; size?: number } = $props();

  const person = $derived(racer ? (racer.kind === 'player' ? racer.player : null) : player);
  const image = $derived(
    racer && racer.kind !== 'player' ? `/art/${racer.kind}.svg` : person && gemImage(person.avatar),
  );
  const frame = $derived(person?.looks?.frame);
</script>

<span
  class={{ frame }}
  style:font-size="{size}px"
  style:--frame={frame ? `url(/looks/${frame}.svg)` : null}
>
  {#if image}<img loading="lazy" src={image} alt="" />{:else}<small>
      <Icon name="user" />
    </small>{/if}
</span>

<style>
  span {
    position: relative;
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

  /* Scaled down to leave room for the frame around it. */
  .frame {
    scale: 0.82;
  }

  .frame::after {
    content: '';
    position: absolute;
    width: 1.4em;
    height: 1.4em;
    inset: calc(50% - 0.7em);
    background: var(--frame) center / contain;
    pointer-events: none;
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
