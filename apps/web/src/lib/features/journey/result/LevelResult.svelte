<!-- @component
  The dialog for a finished run: a victory, a time-out, or a notice that another game replaced it.
  The first victory in the vault has none, and leads straight to the treasure.
-->
<script lang="ts">
  import { editionOf, findLevel, fold, ROUTE, startGame, type Level } from '@raiders/engine';
  import type { CampaignView, MatchView } from '@raiders/protocol';
  import { goto } from '$app/navigation';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import { progressAt, TREASURE_PATH } from '$lib/session/progress.ts';
  import TimeOut from './TimeOut.svelte';
  import Victory from './Victory.svelte';

  interface Props {
    number: number;
    view: MatchView;
    campaign: CampaignView;
    /** The player's progress before this run. */
    before: CampaignView;
    onagain: () => Promise<void>;
    onrejoin: () => Promise<void>;
  }
  let { number, view, campaign, before, onagain, onrejoin }: Props = $props();

  const seat = $derived(view.seats[0]);
  const edition = $derived(editionOf(view.rules));
  const findsTreasure = $derived(
    number === ROUTE.at(-1) &&
      seat?.result?.outcome === 'cleared' &&
      progressAt(before, number)?.editionTimes[edition] === undefined,
  );

  $effect(() => {
    if (findsTreasure) goto(TREASURE_PATH, { replaceState: true });
  });
</script>

{#if seat?.result?.outcome === 'cleared'}
  {#if !findsTreasure}
    <Victory
      level={findLevel(number) as Level}
      {edition}
      {campaign}
      {before}
      result={seat.result}
      runId={seat.runId}
      {onagain}
    />
  {/if}
{:else if seat?.result?.outcome === 'timeout' && view.board}
  <TimeOut
    game={fold(startGame(view.rules, view.board), seat.log ?? [])}
    topUp={seat.result.reward.props}
    {onagain}
  />
{:else}
  <Dialog title={t.journey.interrupted} --width="23rem">
    <Notice art="traveller" text={t.journey.elsewhere}>
      <Button icon="play" onclick={onrejoin}>{t.play.keepPlaying}</Button>
      <Button variant="secondary" icon="map" href="/campaign">{t.campaign.map}</Button>
    </Notice>
  </Dialog>
{/if}
