<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { shownName } from '$lib/ui/names.ts';
  import type { Player } from '@raiders/engine';
  import { friends } from './friends.svelte.ts';
  import { words } from './words.ts';

  let { player }: { player: Player } = $props();

  const t = $derived(words.t);
  const relation = $derived(friends.relationTo(player));
  const endings: Partial<Record<typeof relation, string>> = $derived({
    friends: t.remove,
    incoming: t.decline,
    outgoing: t.withdraw,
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
  label={t.more(shownName(player))}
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
          {t.unblock}
        </Button>
      {:else}
        <Button variant="danger" icon="block" onclick={() => change('PUT /api/blocks/:name')}>
          {t.block}
        </Button>
      {/if}
      <p class="muted">{t.blockNote}</p>
    </div>
  </Dialog>
{/if}
