<script lang="ts">
  import type { Player } from '@raiders/engine';
  import { page } from '$app/state';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Icon from '$lib/kit/Icon.svelte';
  import { session } from '$lib/session/session.svelte.ts';
  import { returningTo } from '../players/links.ts';
  import { friends } from './friends.svelte.ts';

  /** With `brief`, it shows only its icon. */
  let { player, brief = false }: { player: Player; brief?: boolean } = $props();

  const relation = $derived(friends.relationTo(player));
</script>

<!-- @component
  The button to add or accept a friend, or the request's status. Empty for a guest or oneself.
-->
{#if !player.guest && player.id !== session.player?.id}
  {#if !session.account || relation === 'none' || relation === 'incoming'}
    {const isAsked = $derived(relation === 'incoming')}
    {const label = $derived(isAsked ? t.friends.acceptRequest : t.friends.add)}
    {#snippet text()}{label}{/snippet}
    <Button
      variant="secondary"
      size="small"
      icon={isAsked ? 'check' : 'plus'}
      {label}
      href={session.account ? undefined : returningTo('/sign-up', page.url)}
      onclick={() => session.account && friends.change('PUT /api/friends/:name', player)}
      children={brief ? undefined : text}
    />
  {:else}
    <span class="muted" role="status">
      <Icon name={relation === 'blocked' ? 'block' : 'check'} />
      <span class={{ 'sr-only': brief }}>
        {{
          friends: t.friends.already,
          outgoing: t.friends.requested,
          blocked: t.friends.isBlocked,
        }[relation]}
      </span>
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
