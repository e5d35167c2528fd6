<!-- @component
  The buttons to race a run's ghost, to copy a link to that race, and to report the run.
-->
<script lang="ts">
  import type { MatchView } from '@raiders/protocol';
  import ReportButton from '$lib/common/players/ReportButton.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { copyText } from '$lib/kit/share.ts';
  import { session } from '$lib/session/session.svelte.ts';

  let { seat }: { seat: MatchView['seats'][number] } = $props();

  const path = $derived(`/replay/${seat.runId}/race`);
  const mine = $derived(
    seat.racer.kind === 'player' && session.player && seat.racer.player?.id === session.player.id,
  );
</script>

<Button icon="swords" href={path}>{t.replay.raceThis}</Button>
<Button
  variant="secondary"
  size="small"
  icon="copy"
  onclick={() => copyText(location.origin + path)}
>
  {mine ? t.replay.copyLink : t.replay.copyOthersLink}
</Button>
{#if !mine && seat.racer.kind === 'player' && seat.racer.player}
  <ReportButton about={{ runId: seat.runId }} />
{/if}
