<!-- @component A stage's name on the map, with its relic and the stars won there. -->
<script lang="ts">
  import type { Stage } from '@raiders/engine';
  import type { CampaignView } from '@raiders/protocol';
  import Relic from '$lib/common/awards/Relic.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { hasCleared, hasReached } from '$lib/session/progress.ts';
  import StarCount from '../StarCount.svelte';

  let { stage, campaign }: { stage: Stage; campaign: CampaignView } = $props();

  const reached = $derived(hasReached(campaign, stage));
</script>

<div class={['banner', { reached }]}>
  <Relic place={stage.place} found={hasCleared(campaign, stage)} --relic="3.7em" />
  <div class="cloth">
    <h2>{t.story.cities[stage.place]}</h2>
    {#if reached}<StarCount {campaign} levels={stage.levels} />{/if}
  </div>
</div>

<style>
  .banner {
    display: flex;
    align-items: center;
    filter: drop-shadow(0 3px 3px #0007);
    font-size: 1.4em;
    white-space: nowrap;
  }
  .cloth {
    z-index: -1;
    display: grid;
    justify-items: center;
    margin-left: -1em;
    padding: 0.2em 1.5em 0.2em 1.5em;
    border-block: 2px solid var(--gold);
    background: linear-gradient(var(--night-light), var(--night));
    clip-path: polygon(0 0, 100% 0, calc(100% - 0.8em) 50%, 100% 100%, 0 100%);
    font-size: 0.9em;
  }
  .reached .cloth {
    background: linear-gradient(#c8322f, #8d1920);
  }
  h2 {
    color: #fff6dc;
    font-size: 1.45em;
    white-space: nowrap;
  }
</style>
