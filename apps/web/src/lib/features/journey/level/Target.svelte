<!-- @component For the play screen: how the level's crown stands while it is to be won, or else the next medal. -->
<script lang="ts">
  import {
    crownFigureOf,
    editionOf,
    findLevel,
    mayWinCrown,
    medalTimeOf,
    type Game,
    type Level,
  } from '@raiders/engine';
  import { formatDuration, type CampaignView } from '@raiders/protocol';
  import Chip from '$lib/common/medals/Chip.svelte';
  import MedalClock from '$lib/common/medals/MedalClock.svelte';
  import { formatNumber } from '$lib/kit/format.ts';
  import { progressAt } from '$lib/session/progress.ts';
  import { describeCrown } from './crown.ts';

  interface Props {
    number: number;
    /** As it was when the game began. */
    campaign: CampaignView;
    game: Game;
    now: number;
  }
  let { number, campaign, game, now }: Props = $props();

  const level = $derived(findLevel(number) as Level);
  const progress = $derived(progressAt(campaign, number));

  const text = $derived.by(() => {
    const { kind, target } = level.crown;
    const figure = crownFigureOf(level.crown, game, now);
    if (kind === 'seconds') return formatDuration(1000 * Math.max(0, Math.ceil(target - figure)));
    return kind === 'score' ? formatNumber(target) : `${figure}/${target}`;
  });
</script>

{#if editionOf(game.rules) === level.edition && !game.rules.relaxed}
  {#if campaign.treasure && !progress?.crown}
    <Chip
      art="crown"
      label={describeCrown(level.crown)}
      {text}
      missed={!mayWinCrown(level, game, now)}
    />
  {:else}
    <MedalClock
      times={level.medals}
      bestMs={medalTimeOf(level, progress?.editionTimes)}
      {game}
      {now}
    />
  {/if}
{/if}
