<!-- @component
  The dialog for a finished run: a victory, a time-out, or a notice that another game replaced it.
-->
<script lang="ts">
  import type { Level } from '@raiders/engine';
  import type { CampaignView, MatchView } from '@raiders/protocol';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import TimeOut from './TimeOut.svelte';
  import Victory from './Victory.svelte';

  interface Props {
    level: Level;
    view: MatchView;
    campaign: CampaignView;
    beforeMs: number | null;
    onagain: () => Promise<void>;
    onrejoin: () => Promise<void>;
  }
  let { level, view, campaign, beforeMs, onagain, onrejoin }: Props = $props();

  const seat = $derived(view.seats[0]);
</script>

{#if seat?.result?.outcome === 'cleared'}
  <Victory {level} {campaign} {beforeMs} result={seat.result} runId={seat.runId} {onagain} />
{:else if seat?.result?.outcome === 'timeout'}
  <TimeOut
    pairs={view.pairs}
    left={seat.progress.pairsLeft}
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
