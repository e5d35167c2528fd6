<!-- @component The props that a run added to the bag, if any. -->
<script lang="ts">
  import { EMPTY_BAG, PROPS, type Bag } from '@raiders/engine';
  import { propArt } from '$lib/board/tiles.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';

  let { gifts = EMPTY_BAG }: { gifts?: Bag } = $props();

  const earned = $derived(PROPS.filter((prop) => gifts[prop] > 0));
</script>

{#if earned.length > 0}
  <p class="cluster" style:--gap="0.1rem 0.5rem">
    <small class="muted">{t.journey.earned}</small>
    {#each earned as prop, index (prop)}
      <b style:--index={index}>
        <img src={propArt(prop)} alt={t.play.props[prop]} width="36" height="36" />+{gifts[prop]}
      </b>
    {/each}
  </p>
{/if}

<style>
  b {
    display: flex;
    align-items: center;
    animation: pop-in 0.4s calc(0.8s + var(--index) * 0.15s) var(--spring) backwards;
  }
</style>
