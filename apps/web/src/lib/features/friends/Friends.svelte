<script lang="ts">
  import type { Player } from '@raiders/engine';
  import { profilePath } from '@raiders/protocol';
  import type { Snippet } from 'svelte';
  import ChallengeButton from '$lib/common/friends/ChallengeButton.svelte';
  import FriendList from '$lib/common/friends/FriendList.svelte';
  import FriendMenu from '$lib/common/friends/FriendMenu.svelte';
  import { friends } from '$lib/common/friends/friends.svelte.ts';
  import Fetched from '$lib/common/page/Fetched.svelte';
  import Page from '$lib/common/page/Page.svelte';
  import PlayerLink from '$lib/common/players/PlayerLink.svelte';
  import SignUpPrompt from '$lib/common/players/SignUpPrompt.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Loading from '$lib/kit/Loading.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import Panel from '$lib/kit/Panel.svelte';
  import { shareText } from '$lib/kit/share.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Search from './Search.svelte';

  async function load() {
    await session.identify();
    if (session.account) await friends.reload();
  }

  const befriend = (player: Player) => friends.change('PUT /api/friends/:name', player);
  const drop = (player: Player) => friends.change('DELETE /api/friends/:name', player);
  const unblock = (player: Player) => friends.change('DELETE /api/blocks/:name', player);
  const shareProfile = (me: Player) =>
    shareText(t.friends.shareLine, location.origin + profilePath(me.name));
</script>

{#snippet group(title: string, players: Player[], actions: Snippet<[Player]>)}
  {#if players.length > 0}
    <Panel {title} tight>
      <ul class="rows" aria-label={title}>
        {#each players as player (player.id)}
          <li class="row"><PlayerLink {player} />{@render actions(player)}</li>
        {/each}
      </ul>
    </Panel>
  {/if}
{/snippet}

{#snippet answer(player: Player)}
  <Button size="small" onclick={() => befriend(player)}>{t.friends.accept}</Button>
  <Button variant="quiet" icon="close" label={t.friends.decline} onclick={() => drop(player)} />
{/snippet}

{#snippet withdraw(player: Player)}
  <Button variant="quiet" size="small" onclick={() => drop(player)}>{t.friends.withdraw}</Button>
{/snippet}

{#snippet forgive(player: Player)}
  <Button variant="quiet" size="small" onclick={() => unblock(player)}>{t.friends.unblock}</Button>
{/snippet}

<Page title={t.friends.title} art="friends" scene="samarkand" back="/race" width="56rem">
  <Fetched {load}>
    {#if !session.account}
      <SignUpPrompt art="emote-hello" text={t.friends.invitation} />
    {:else if friends.view}
      <Panel tone="night" tight><Search /></Panel>
      {const [me, view] = $derived([session.account, friends.view])}
      {@render group(t.friends.incoming, view.incoming, answer)}
      <Panel title={t.friends.mine} tight>
        {#if view.friends.length > 0}
          <FriendList list={friends.byActivity}>
            {#snippet children(friend)}
              <ChallengeButton {friend} variant="secondary" size="small" compact />
              <FriendMenu player={friend} />
            {/snippet}
          </FriendList>
        {:else}
          <Notice art="emote-hello" text={t.friends.none}>
            <Button variant="secondary" icon="share" onclick={() => shareProfile(me)}>
              {t.friends.shareProfile}
            </Button>
          </Notice>
        {/if}
      </Panel>
      {@render group(t.friends.outgoing, view.outgoing, withdraw)}
      {@render group(t.friends.blocked, view.blocked, forgive)}
    {:else}
      <Loading />
    {/if}
  </Fetched>
</Page>
