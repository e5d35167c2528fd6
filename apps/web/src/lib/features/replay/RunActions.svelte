<!-- @component
  The buttons to duel a friend, to race a run's ghost, and to share or report the run.
-->
<script lang="ts">
  import type { MatchView } from '@raiders/protocol';
  import ReportButton from '$lib/common/players/ReportButton.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { copyText } from '$lib/kit/share.ts';
  import { session } from '$lib/session/session.svelte.ts';

  let { seat, hasGhost }: { seat: MatchView['seats'][number]; hasGhost: boolean } = $props();

  const path = $derived(`/replay/${seat.runId}`);
  const mine = $derived(
    seat.racer.kind === 'player' && session.player && seat.racer.player?.id === session.player.id,
  );
</script>

<Button icon="swords" href="/duel">{t.modes.duelAFriend}</Button>
<div class="cluster" style:--gap="0.4rem">
  {#if hasGhost}<Button variant="secondary" size="small" href="{path}/race">
      {t.replay.raceThis}
    </Button>{/if}
  <Button
    variant="secondary"
    size="small"
    icon="copy"
    onclick={() => copyText(location.origin + path)}
  >
    {t.replay.copyLink}
  </Button>
</div>
{#if !mine && seat.racer.kind === 'player' && seat.racer.player}
  <ReportButton about={{ runId: seat.runId }} />
{/if}
