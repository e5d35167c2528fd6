<!-- @component Races a friend: live if they are here, and otherwise in a duel. -->
<script lang="ts">
  import type { Player } from '@raiders/engine';
  import type { ComponentProps } from 'svelte';
  import { goto } from '$app/navigation';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import { makeWayForRace } from '../games/stakes.ts';
  import DuelButton from './DuelButton.svelte';
  import { friends } from './friends.svelte.ts';

  interface Props extends Pick<
    ComponentProps<typeof DuelButton>,
    'variant' | 'size' | 'evenUp' | 'go'
  > {
    friend: Player;
    /** Drops the word on a narrow phone, where a row needs the room for the name. */
    compact?: boolean;
  }

  let { friend, variant, size, evenUp, go = goto, compact = false }: Props = $props();
  const isHere = $derived(
    friends.view?.friends.some(({ player, online }) => online && player.id === friend.id),
  );
  const label = $derived(t.friends.challenge);

  async function invite() {
    if (!(await makeWayForRace())) return;
    const { code } = await api('POST /api/challenges', { body: { name: friend.name } });
    await go(`/race/${code}`);
  }
</script>

{#snippet text()}<span class={{ compact }}>{label}</span>{/snippet}

{#if isHere}
  <Button {variant} {size} {label} icon="swords" onclick={invite} children={text} />
{:else}
  <DuelButton {friend} {variant} {size} {label} {evenUp} {go} children={text} />
{/if}

<style>
  @media (max-width: 420px) {
    .compact {
      display: none;
    }
  }
</style>
