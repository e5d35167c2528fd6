<!-- @component A stage's page in the traveller's diary: its story, once reached, and its relic. -->
<script lang="ts">
  import type { Stage } from '@raiders/engine';
  import type { CampaignView } from '@raiders/protocol';
  import Relic from '$lib/common/awards/Relic.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import { hasCleared, hasReached } from '$lib/session/progress.ts';
  import { linesOf } from '$lib/session/story.ts';

  let { stage, campaign }: { stage: Stage; campaign: CampaignView } = $props();

  const chapter = $derived(t.chapters.places[stage.place]);
  const found = $derived(hasCleared(campaign, stage));
</script>

<Panel title={t.story.cities[stage.place]}>
  <div class="stack centered" style:--gap="0.6rem">
    <small class="muted">{t.campaign.chapter(stage.number)}</small>
    {#each hasReached(campaign, stage) ? linesOf(stage.place) : [t.journey.ahead] as line, index (index)}
      <p class="prose">{line}</p>
    {/each}
    <div class="prize well">
      <Relic place={stage.place} {found} --relic="4.5rem" />
      <b aria-hidden="true">{found ? chapter.relic : t.journey.unfound}</b>
    </div>
  </div>
</Panel>

<style>
  p {
    font: 1.05rem/1.35 var(--display);
    text-wrap: balance;
  }
  .prize {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    color: var(--accent);
    line-height: 1.2;
    text-align: left;
  }
</style>
