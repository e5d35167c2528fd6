<!-- @component A city's levels as beads on the way to its relic. The map says the same in words. -->
<script lang="ts">
  import type { Stage } from '@raiders/engine';
  import type { CampaignView } from '@raiders/protocol';
  import Relic from '$lib/common/awards/Relic.svelte';
  import Icon from '$lib/kit/Icon.svelte';
  import { hasCleared, starsAt } from '$lib/session/progress.ts';

  let { stage, level, campaign }: { stage: Stage; level: number; campaign: CampaignView } =
    $props();
</script>

<div aria-hidden="true">
  {#each stage.levels as one (one)}
    {const done = $derived(starsAt(campaign, one) > 0)}
    <b class={{ done, here: one === level }}>
      {#if done && one !== level}<Icon name="check" />{:else}{one}{/if}
    </b>
  {/each}
  <Relic
    place={stage.place}
    found={hasCleared(campaign, stage)}
    --relic="calc(3.4 * var(--snug))"
  />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    max-width: 19rem;
    margin: 0.3rem auto;
    background: linear-gradient(var(--gold-deep) 0 0) 0 / 85% 4px no-repeat;
    text-shadow: none;
    forced-color-adjust: none;
  }
  b {
    display: grid;
    place-items: center;
    width: 2.2em;
    height: 2.2em;
    border: 2px solid var(--gold-deep);
    border-radius: 50%;
    background: var(--night);
    font-size: calc(0.85 * var(--snug));
  }
  .done {
    background: var(--gold);
    color: var(--ink);
  }
  .here {
    border-color: var(--gold-light);
    background: var(--red);
    box-shadow: 0 0 12px var(--gold);
    color: #fff;
    font-size: calc(1.1 * var(--snug));
  }
  @media (max-height: 700px) and (orientation: portrait) {
    div {
      display: none;
    }
  }
</style>
