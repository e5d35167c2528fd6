<!-- @component Whatever ends a run of a level: a victory, a time-out, or another game begun. -->
<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import type { Level } from '@raiders/engine';
  import type { CampaignView, MatchView } from '@raiders/protocol';
  import TimeOut from './TimeOut.svelte';
  import Victory from './Victory.svelte';
  import { words } from './words.ts';

  interface Props {
    level: Level;
    view: MatchView;
    campaign: CampaignView;
    onagain: () => Promise<void>;
    onrejoin: () => Promise<void>;
  }
  let { level, view, campaign, onagain, onrejoin }: Props = $props();

  const t = $derived(words.t);
  const seat = $derived(view.seats[0]);
</script>

{#if seat?.result?.outcome === 'cleared'}
  <Victory {level} {campaign} result={seat.result} runId={seat.runId} {onagain} />
{:else if seat?.result?.outcome === 'timeout'}
  <TimeOut
    pairs={view.pairs}
    left={seat.progress.pairsLeft}
    topUp={seat.result.reward.props}
    {onagain}
  />
{:else}
  <Dialog title={t.interrupted} --width="23rem">
    <Notice art="traveller" text={t.elsewhere}>
      <Button icon="play" onclick={onrejoin}>{i18n.t.play.keepPlaying}</Button>
      <Button variant="secondary" icon="map" href="/campaign">{i18n.t.campaign.map}</Button>
    </Notice>
  </Dialog>
{/if}
