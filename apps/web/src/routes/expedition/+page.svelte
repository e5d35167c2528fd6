<script lang="ts">
  import Expedition from '$lib/features/expedition/Expedition.svelte';
  import { onDevice, server, underWay } from '$lib/features/expedition/source.ts';
  import Button from '$lib/kit/Button.svelte';
  import { codeOf } from '$lib/kit/errors.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';

  const kept = underWay();
  let hasLoaded = false;
  /** The server could not be reached, so the device's expedition stands in. A slow one is waited for. */
  let isCutOff = $state(false);

  async function read() {
    try {
      const mine = await server.read();
      hasLoaded = true;
      return mine;
    } catch (error) {
      isCutOff = !hasLoaded && codeOf(error) === 'unavailable' && session.device?.ready === true;
      throw error;
    }
  }
  const source = { ...server, read };

  $effect(() => {
    if (session.status === 'online' && !underWay()) isCutOff = false;
  });
</script>

{#if isCutOff}
  <Expedition source={onDevice}>
    {#if !session.offline}<div class="cluster">
        <Button variant="secondary" onclick={() => (isCutOff = false)}>
          {t.offline.expedition.online}
        </Button>
      </div>{/if}
  </Expedition>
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
