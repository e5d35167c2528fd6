<script lang="ts">
  import { goto } from '$app/navigation';
  import Expedition from '$lib/features/expedition/Expedition.svelte';
  import { server, underWay } from '$lib/features/expedition/source.ts';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Loading from '$lib/kit/Loading.svelte';
  import { session } from '$lib/session/session.svelte.ts';

  const kept = underWay();
  let reached = $state(false);

  async function read() {
    const mine = await server.read();
    reached = true;
    return mine;
  }
  const source = { ...server, read };

  // Go to the offline expedition only if the server's could not be loaded.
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
          {t.offline.expedition.resume(kept.depth + 1)}
        </Button>
      </div>
    {/if}
  </Expedition>
{/if}
