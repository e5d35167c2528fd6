<!-- @component How far an expedition got, with a button to start another. -->
<script lang="ts">
  import { planOfBoard } from '@raiders/engine';
  import { MatchView, type ExpeditionView } from '@raiders/protocol';
  import RunNote from '$lib/common/games/RunNote.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import SoloResult from '$lib/play/solo/SoloResult.svelte';
  import CharmIcons from './CharmIcons.svelte';
  import ExpeditionStats from './ExpeditionStats.svelte';

  interface Props {
    expedition: ExpeditionView;
    isBest: boolean;
    /** The run of its last board. */
    run?: MatchView['seats'][number];
    onagain: () => Promise<void>;
    onleave: () => void;
  }
  let { expedition, isBest, run, onagain, onleave }: Props = $props();

  const board = $derived(expedition.depth + 1);
</script>

<SoloResult
  title={t.expedition.over}
  next={{ text: t.expedition.oneMore, icon: 'play', onclick: onagain }}
  runId={run?.runId}
  ondone={onleave}
>
  <div>
    <img src="/art/{isBest ? 'trophy' : 'expedition'}.svg" alt="" width="84" height="84" />
    <h3>{t.expedition.board(board)} · {t.story.cities[planOfBoard(board).place]}</h3>
    {#if isBest}<p class="news">{t.expedition.newBest}</p>{/if}
  </div>
  <ExpeditionStats {expedition} />
  {#if run?.result && !expedition.unranked}<RunNote result={run.result} />{/if}
  <CharmIcons charms={expedition.charms} />
</SoloResult>
