<script lang="ts">
  import type { Player } from '@raiders/engine';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { shownName } from '../players/names.ts';
  import { friends } from './friends.svelte.ts';

  let { player }: { player: Player } = $props();

  const relation = $derived(friends.relationTo(player));
  const endings: Partial<Record<typeof relation, string>> = $derived({
    friends: t.friends.remove,
    incoming: t.friends.decline,
    outgoing: t.friends.withdraw,
  });
  let open = $state(false);

  async function change(endpoint: Parameters<typeof friends.change>[0]) {
    await friends.change(endpoint, player);
    open = false;
  }
</script>

<Button
  variant="quiet"
  icon="more"
  label={t.friends.more(shownName(player))}
  onclick={() => (open = true)}
/>

{#if open}
  <Dialog title={shownName(player)} onclose={() => (open = false)}>
    <div class="stack centered">
      {#if endings[relation]}
        <Button variant="secondary" onclick={() => change('DELETE /api/friends/:name')}>
          {endings[relation]}
        </Button>
      {/if}
      {#if relation === 'blocked'}
        <Button variant="secondary" onclick={() => change('DELETE /api/blocks/:name')}>
          {t.friends.unblock}
        </Button>
      {:else}
        <Button variant="danger" icon="block" onclick={() => change('PUT /api/blocks/:name')}>
          {t.friends.block}
        </Button>
      {/if}
      <p class="muted">{t.friends.blockNote}</p>
    </div>
  </Dialog>
{/if}
