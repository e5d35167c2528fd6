<script lang="ts">
  import { LiveMatch } from '$lib/play/live.svelte.ts';
  import Panel from '$lib/ui/Panel.svelte';
  import { untrack } from 'svelte';
  import Outcome from './Outcome.svelte';
  import { words } from './words.ts';

  let { matchId }: { matchId: string } = $props();

  const match = new LiveMatch(untrack(() => matchId));
</script>

{#if match.view?.settled}
  <Panel title={words.t.lastRace}><Outcome match={match.view} /></Panel>
{/if}
