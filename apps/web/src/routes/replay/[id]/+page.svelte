<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Loaded from '$lib/replay/Loaded.svelte';
  import Replay from '$lib/replay/Replay.svelte';
  import type { PageProps } from './$types';

  let { params }: PageProps = $props();
</script>

{#key params.id}
  <Loaded runId={params.id} title={i18n.t.replay.title}>
    {#snippet children(match, seat)}<Replay {match} first={seat} />{/snippet}
  </Loaded>
{/key}
