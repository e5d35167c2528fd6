<!-- @component A ranked race against a recording or a bot. Its match is in the address, so that a reload resumes it. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { modeOf } from '$lib/common/games/modes.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Play from '$lib/play/Play.svelte';
  import RankedResult from './RankedResult.svelte';
  import RivalTag from './RivalTag.svelte';

  let { matchId }: { matchId: string } = $props();

  const { name: title, place } = $derived(modeOf({ mode: 'ranked', heat: '' }));

  const leave = () => goto('/race', { replaceState: true });
</script>

<Play {matchId} {title} {place} stake={t.race.stake} onleave={leave}>
  {#snippet hud({ rivals: [rival] = [] })}{#if rival}<RivalTag {rival} />{/if}{/snippet}
  {#snippet result(view)}
    {const [rival] = $derived(view.rivals ?? [])}
    {const seat = $derived(view.seats[0])}
    {#if rival && seat?.result}
      <RankedResult
        {rival}
        runId={seat.runId}
        result={seat.result}
        timeLimitMs={view.rules.timeLimitMs}
        onleave={leave}
      />
    {/if}
  {/snippet}
</Play>
