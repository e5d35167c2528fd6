<script lang="ts">
  import Invitation from '$lib/account/Invitation.svelte';
  import { session } from '$lib/session/session.svelte.ts';
  import Fetched from '$lib/ui/Fetched.svelte';
  import Loading from '$lib/ui/Loading.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { friends } from './friends.svelte.ts';
  import Relations from './Relations.svelte';
  import Search from './Search.svelte';
  import { words } from './words.ts';

  async function load() {
    await session.identify();
    if (session.account) await friends.reload();
  }
</script>

<Page title={words.t.title} art="friends" scene="samarkand">
  <Fetched {load}>
    {#if !session.account}
      <Invitation art="emote-hello" text={words.t.invitation} />
    {:else if friends.view}
      <Panel tone="night" tight><Search /></Panel>
      <Relations me={session.account} view={friends.view} />
    {:else}
      <Loading />
    {/if}
  </Fetched>
</Page>
