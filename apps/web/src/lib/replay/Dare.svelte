<!-- @component Race a run, or pass on the link that lets anyone race it. -->
<script lang="ts">
  import Report from '$lib/admin/Report.svelte';
  import { session } from '$lib/session/session.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import { copyText } from '$lib/ui/share.ts';
  import type { MatchView } from '@raiders/protocol';
  import { words } from './words.ts';

  let { seat }: { seat: MatchView['seats'][number] } = $props();

  const t = $derived(words.t);
  const path = $derived(`/replay/${seat.runId}/race`);
  const mine = $derived(
    seat.racer.kind === 'player' && session.player && seat.racer.player?.id === session.player.id,
  );
</script>

<Button icon="swords" href={path}>{t.raceThis}</Button>
<Button
  variant="secondary"
  size="small"
  icon="copy"
  onclick={() => copyText(location.origin + path)}
>
  {mine ? t.copyLink : t.copyOthersLink}
</Button>
{#if !mine && seat.racer.kind === 'player' && seat.racer.player}
  <Report about={{ runId: seat.runId }} />
{/if}
