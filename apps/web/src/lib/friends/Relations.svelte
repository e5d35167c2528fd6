<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import { profilePath } from '$lib/ui/links.ts';
  import Notice from '$lib/ui/Notice.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import PlayerLink from '$lib/ui/PlayerLink.svelte';
  import { shareText } from '$lib/ui/share.ts';
  import type { Player } from '@raiders/engine';
  import type { FriendsView } from '@raiders/protocol';
  import type { Snippet } from 'svelte';
  import FriendList from './FriendList.svelte';
  import { friends } from './friends.svelte.ts';
  import Rows from './Rows.svelte';
  import { words } from './words.ts';

  let { me, view }: { me: Player; view: FriendsView } = $props();

  const t = $derived(words.t);

  const befriend = (player: Player) => friends.change('PUT /api/friends/:name', player);
  const drop = (player: Player) => friends.change('DELETE /api/friends/:name', player);
  const unblock = (player: Player) => friends.change('DELETE /api/blocks/:name', player);
  const shareProfile = () => shareText(t.shareLine, location.origin + profilePath(me.name));
</script>

{#snippet group(title: string, players: Player[], actions: Snippet<[Player]>)}
  {#if players.length > 0}
    <Panel {title} tight>
      <Rows label={title}>
        {#each players as player (player.id)}
          <li><PlayerLink {player} />{@render actions(player)}</li>
        {/each}
      </Rows>
    </Panel>
  {/if}
{/snippet}

{#snippet answer(player: Player)}
  <Button size="small" onclick={() => befriend(player)}>{t.accept}</Button>
  <Button variant="quiet" icon="close" label={t.decline} onclick={() => drop(player)} />
{/snippet}

{#snippet withdraw(player: Player)}
  <Button variant="quiet" size="small" onclick={() => drop(player)}>{t.withdraw}</Button>
{/snippet}

{#snippet forgive(player: Player)}
  <Button variant="quiet" size="small" onclick={() => unblock(player)}>{t.unblock}</Button>
{/snippet}

{@render group(t.incoming, view.incoming, answer)}
<Panel title={t.mine} tight>
  {#if view.friends.length > 0}
    <FriendList list={view.friends} />
  {:else}
    <Notice art="emote-hello" text={t.none}>
      <Button variant="secondary" icon="share" onclick={shareProfile}>{t.shareProfile}</Button>
    </Notice>
  {/if}
</Panel>
{@render group(t.outgoing, view.outgoing, withdraw)}
{@render group(t.blocked, view.blocked, forgive)}
