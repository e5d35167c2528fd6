<!-- @component The buttons to race a run's ghost, and to share or report the run. -->
<script lang="ts">
  import { leavesGhost, type MatchView } from '@raiders/protocol';
  import ReportButton from '$lib/common/players/ReportButton.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { copyText } from '$lib/kit/share.ts';
  import { session } from '$lib/session/session.svelte.ts';

  let { seat, setup }: { seat: MatchView['seats'][number]; setup: MatchView['setup'] } = $props();

  const path = $derived(`/replay/${seat.runId}`);
  const mine = $derived(
    seat.racer.kind === 'player' && session.player && seat.racer.player?.id === session.player.id,
  );
</script>

<div class="cluster" style:--gap="0.4rem">
  {#if leavesGhost(setup)}<Button variant="secondary" size="small" href="{path}/race">
      {t.replay.raceThis}
    </Button>{/if}
  <!-- A ranked race's board stays secret for months, so a friend could not open the link. -->
  {#if setup.mode !== 'ranked'}
    <Button
      variant="secondary"
      size="small"
      icon="copy"
      onclick={() => copyText(location.origin + path)}
    >
      {t.replay.copyLink}
    </Button>
  {/if}
</div>
{#if !mine && seat.racer.kind === 'player' && seat.racer.player}
  <ReportButton about={{ runId: seat.runId }} />
{/if}
