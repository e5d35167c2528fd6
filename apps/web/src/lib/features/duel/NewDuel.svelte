<!-- @component Where a duel begins: for a link or for a friend. Below are the player's own duels. -->
<script lang="ts">
  import { LIMITS } from '@raiders/protocol';
  import DuelButton from '$lib/common/friends/DuelButton.svelte';
  import FriendList from '$lib/common/friends/FriendList.svelte';
  import { friends } from '$lib/common/friends/friends.svelte.ts';
  import Failure from '$lib/common/page/Failure.svelte';
  import Page from '$lib/common/page/Page.svelte';
  import AlreadyPlay from '$lib/common/players/AlreadyPlay.svelte';
  import { guest } from '$lib/common/players/guest.svelte.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import DuelList from './DuelList.svelte';
  import HowItWorks from './HowItWorks.svelte';

  const checked = guest.check();

  async function load() {
    return (await session.identify()) ? (await api('GET /api/duels')).duels : [];
  }
</script>

<Page title={t.modes.duelAFriend} art="duel" scene="petra" back="/race" width="58rem">
  <div class="columns">
    <div class="stack">
      <Panel tone="night">
        <div class="stack centered">
          <HowItWorks />
          <DuelButton size="large">{t.duel.forLink}</DuelButton>
          <small class="muted">{t.duel.linkNote(LIMITS.duelPlayers)}</small>
          {#await checked then}<AlreadyPlay />{/await}
        </div>
      </Panel>
      {#if friends.byActivity.length > 0}
        <Panel title={t.duel.orPick} tight>
          <FriendList list={friends.byActivity}>
            {#snippet children(friend)}
              <DuelButton {friend} variant="secondary" size="small">{t.modes.duel}</DuelButton>
            {/snippet}
          </FriendList>
        </Panel>
      {/if}
    </div>
    {#await load() then duels}
      {#if duels.length > 0}<Panel title={t.duel.mine} tight><DuelList {duels} /></Panel>{/if}
    {:catch error}
      <Failure {error} />
    {/await}
  </div>
</Page>
