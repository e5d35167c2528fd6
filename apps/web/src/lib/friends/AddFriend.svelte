<script lang="ts">
  import { page } from '$app/state';
  import { session } from '$lib/session/session.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { returningTo } from '$lib/ui/links.ts';
  import type { Player } from '@raiders/engine';
  import { friends } from './friends.svelte.ts';
  import { words } from './words.ts';

  let { player }: { player: Player } = $props();

  const t = $derived(words.t);
  const relation = $derived(friends.relationTo(player));
</script>

<!-- @component The next step toward friendship. Shows nothing for a guest, or for oneself. -->
{#if !player.guest && player.id !== session.player?.id}
  {#if !session.account}
    <Button variant="secondary" size="small" icon="plus" href={returningTo('/sign-up', page.url)}>
      {t.add}
    </Button>
  {:else if relation === 'none' || relation === 'incoming'}
    <Button
      variant="secondary"
      size="small"
      icon={relation === 'none' ? 'plus' : 'check'}
      onclick={() => friends.change('PUT /api/friends/:name', player)}
    >
      {relation === 'none' ? t.add : t.acceptRequest}
    </Button>
  {:else}
    <span class="muted" role="status">
      <Icon name={relation === 'blocked' ? 'block' : 'check'} />
      {{ friends: t.already, outgoing: t.requested, blocked: t.isBlocked }[relation]}
    </span>
  {/if}
{/if}

<style>
  span {
    font-size: 0.9375rem;
    font-weight: 600;
    white-space: nowrap;
  }
</style>
