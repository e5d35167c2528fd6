<!-- @component
  What a level is about. Until it has been cleared, one that brings something new teaches that in
  place of its figures.
-->
<script lang="ts">
  import { findLevel, medalTimeOf, stageOf, type Level } from '@raiders/engine';
  import type { CampaignView } from '@raiders/protocol';
  import Demo from '$lib/board/demos/Demo.svelte';
  import MedalRow from '$lib/common/medals/MedalRow.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { describePower, goalArt } from '$lib/play/quest/goal.ts';
  import QuestEffects from '$lib/play/quest/QuestEffects.svelte';
  import { progressAt } from '$lib/session/progress.ts';
  import { twistOf } from '$lib/session/story.ts';
  import { describeCrown } from './crown.ts';
  import Gift from './Gift.svelte';
  import Goals from './Goals.svelte';
  import { LESSONS } from './lessons.ts';
  import NewProp from './NewProp.svelte';

  let { number, campaign }: { number: number; campaign: CampaignView } = $props();

  const level = $derived(findLevel(number) as Level);
  const { place, prop, levels } = $derived(stageOf(number));
  const progress = $derived(progressAt(campaign, number));
  const isNew = $derived(progress?.editionTimes[level.edition] === undefined);
  const lesson = $derived(isNew ? LESSONS[number] : undefined);
  const guardian = $derived(level.goal?.kind === 'guardian' && t.quest.guardians[place][0]);
  const [relic] = $derived(level.relics ?? []);
</script>

{#if lesson}
  <Demo script={lesson} {place} caption={twistOf(number)}>
    {#snippet over(game, display)}<QuestEffects {game} {display} />{/snippet}
  </Demo>
{:else}
  <p class={['twist', { large: guardian && isNew }]}>
    {#if level.goal}<img src={goalArt(level.goal)} alt="" />{/if}
    <span>
      {#if guardian}<b>{guardian}</b>{/if}
      {twistOf(number)}
      {#if guardian && isNew}<small class="muted">{t.quest.hits}</small>{/if}
    </span>
  </p>
  {#if !guardian || !isNew}
    <Goals {level} {campaign} />
    <div class="medals">
      <MedalRow times={level.medals} bestMs={medalTimeOf(level, progress?.editionTimes)} />
    </div>
  {/if}
{/if}
{#if campaign.treasure}
  <Gift
    art="/art/{progress?.crown ? 'crown' : 'crown-empty'}.svg"
    name={progress?.crown ? t.journey.crownWon : t.journey.crown}
    text={describeCrown(level.crown)}
  />
{:else if prop && levels[0] === number && !progress?.stars}
  <NewProp {prop} />
{:else if relic}
  <Gift
    art="/art/relic-{relic}.svg"
    name={level.relics?.[1] ? t.journey.allRelics : t.chapters.places[relic].relic}
    text={level.relics?.[1] ? t.journey.inTurn : describePower(relic)}
  />
{/if}

<style>
  .twist {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6rem;
    font-size: 0.9375rem;
    font-weight: 700;
    line-height: 1.2;
    text-wrap: balance;
  }
  img {
    flex: none;
    width: calc(2.6 * var(--snug));
    aspect-ratio: 1;
  }
  img + span {
    text-align: left;
  }
  .large img {
    width: clamp(5.5rem, 17vh, 9rem);
  }
  b,
  small {
    display: block;
  }
  b {
    color: var(--accent);
    font: 700 1.05rem/1.3 var(--display);
  }
  small {
    margin-top: 0.3rem;
    font-weight: 400;
  }
  @media (max-height: 480px) {
    .twist {
      font-size: 0.8125rem;
    }
    .medals,
    .twist:not(.large) :is(img, b) {
      display: none;
    }
  }
</style>
