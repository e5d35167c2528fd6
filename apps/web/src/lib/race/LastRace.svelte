<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { LiveMatch } from '$lib/play/live.svelte.ts';
  import Panel from '$lib/ui/Panel.svelte';
  import { untrack } from 'svelte';
  import Outcome from './Outcome.svelte';

  let { matchId }: { matchId: string } = $props();

  const match = new LiveMatch(untrack(() => matchId));
</script>

{#if match.view?.settled}
  <Panel title={i18n.t.race.lastRace}><Outcome match={match.view} /></Panel>
{/if}
