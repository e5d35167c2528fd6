<script lang="ts">
  import type { Player } from '@raiders/engine';
  import { page } from '$app/state';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Icon from '$lib/kit/Icon.svelte';
  import { session } from '$lib/session/session.svelte.ts';
  import { returningTo } from '../players/links.ts';
  import { friends } from './friends.svelte.ts';

  let { player }: { player: Player } = $props();

  const relation = $derived(friends.relationTo(player));
</script>

<!-- @component
  The button to add or accept a friend, or the request's status. Empty for a guest or oneself.
-->
{#if !player.guest && player.id !== session.player?.id}
  {#if !session.account}
    <Button variant="secondary" size="small" icon="plus" href={returningTo('/sign-up', page.url)}>
      {t.friends.add}
    </Button>
  {:else if relation === 'none' || relation === 'incoming'}
    <Button
      variant="secondary"
      size="small"
      icon={relation === 'none' ? 'plus' : 'check'}
      onclick={() => friends.change('PUT /api/friends/:name', player)}
    >
      {relation === 'none' ? t.friends.add : t.friends.acceptRequest}
    </Button>
  {:else}
    <span class="muted" role="status">
      <Icon name={relation === 'blocked' ? 'block' : 'check'} />
      {{ friends: t.friends.already, outgoing: t.friends.requested, blocked: t.friends.isBlocked }[
        relation
      ]}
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
