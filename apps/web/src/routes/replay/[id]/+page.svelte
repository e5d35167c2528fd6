<script lang="ts">
  import { navigating } from '$app/state';
  import Loaded from '$lib/replay/Loaded.svelte';
  import Replay from '$lib/replay/Replay.svelte';
  import { words } from '$lib/replay/words.ts';
  import type { PageProps } from './$types';

  let { params }: PageProps = $props();

  /** Pages that list replays, and so are worth going back to. */
  const LISTS = /^\/(leaderboards|u\/|sprint|expedition|admin)/;
  const from = navigating.from?.url;
  const back = from && LISTS.test(from.pathname) ? from.pathname + from.search : undefined;
</script>

{#key params.id}
  <Loaded runId={params.id} title={words.t.title}>
    {#snippet children(match, seat)}<Replay {match} first={seat} {back} />{/snippet}
  </Loaded>
{/key}
