<script lang="ts">
  import FriendList from '$lib/friends/FriendList.svelte';
  import { friends } from '$lib/friends/friends.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { words } from './words.ts';

  const t = $derived(words.t);
  const online = $derived(friends.view?.friends.filter(({ online }) => online));
</script>

{#if online}
  <Panel title={t.friendsOnline}>
    {#if online.length > 0}
      <FriendList list={online} />
    {:else}
      <div class="cluster">
        <p class="muted">{t.nobodyOnline}</p>
        <Button variant="secondary" size="small" icon="search" href="/friends">
          {t.findFriends}
        </Button>
      </div>
    {/if}
  </Panel>
{/if}
