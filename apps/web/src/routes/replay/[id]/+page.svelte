<script lang="ts">
  import Loaded from '$lib/replay/Loaded.svelte';
  import Replay from '$lib/replay/Replay.svelte';
  import { words } from '$lib/replay/words.ts';
  import type { PageProps } from './$types';

  let { params }: PageProps = $props();
</script>

{#key params.id}
  <Loaded runId={params.id} title={words.t.title}>
    {#snippet children(match, seat)}<Replay {match} first={seat} />{/snippet}
  </Loaded>
{/key}
