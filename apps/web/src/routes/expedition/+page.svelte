<script lang="ts">
  import { goto } from '$app/navigation';
  import Expedition from '$lib/expedition/Expedition.svelte';
  import { server } from '$lib/expedition/source.ts';
  import { underWay } from '$lib/offline/expedition.ts';
  import { words } from '$lib/offline/words.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Loading from '$lib/ui/Loading.svelte';

  const kept = underWay();
  let reached = $state(false);

  async function read() {
    const mine = await server.read();
    reached = true;
    return mine;
  }
  const source = { ...server, read };

  // Once the server's own is on screen, a lost connection is no reason to leave it.
  const isLeaving = $derived(session.offline && session.device?.ready && !reached);
  $effect(() => {
    if (isLeaving) goto('/expedition/offline', { replaceState: true });
  });
</script>

{#if isLeaving}
  <Loading />
{:else}
  <Expedition {source}>
    {#if kept}
      <div class="cluster">
        <Button variant="secondary" icon="offline" href="/expedition/offline">
          {words.t.expedition.resume(kept.depth + 1)}
        </Button>
      </div>
    {/if}
  </Expedition>
{/if}
