<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import { LiveMatch } from '$lib/play/live.svelte.ts';
  import Outcome from './Outcome.svelte';

  let { matchId }: { matchId: string } = $props();

  const match = new LiveMatch(untrack(() => matchId));
</script>

{#if match.view?.settled}
  <Panel title={t.race.lastRace}><Outcome match={match.view} /></Panel>
{/if}
