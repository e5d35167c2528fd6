<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Nickname from '$lib/race/Nickname.svelte';
  import { session } from '$lib/session/session.svelte.ts';
  import Avatar from '$lib/ui/Avatar.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Fetched from '$lib/ui/Fetched.svelte';
  import { profilePath } from '$lib/ui/links.ts';
  import { shownName } from '$lib/ui/names.ts';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import AvatarPicker from './AvatarPicker.svelte';
  import Invitation from './Invitation.svelte';
  import Manage from './Manage.svelte';
  import { words } from './words.ts';

  const t = $derived(words.t);
  const player = $derived(session.player);
</script>

<Page title={i18n.t.common.myAccount} scene="isfahan" width="30rem">
  <Fetched load={() => session.identify()}>
    {#if player}
      <Panel tone="night">
        <div class="me">
          <Avatar {player} size={84} />
          <div>
            <h2 translate="no">{shownName(player)}</h2>
            {#if player.guest}
              <p class="muted">{t.guestNote}</p>
              <Button size="small" href="/sign-up?next=/account">
                {i18n.t.common.keepProgress}
              </Button>
              <Nickname />
            {:else}
              <Button size="small" icon="user" href={profilePath(player.name)}>
                {t.viewProfile}
              </Button>
            {/if}
          </div>
        </div>
      </Panel>
      <Panel title={t.avatar} tight><AvatarPicker avatar={player.avatar} /></Panel>
      <Panel title={player.guest ? undefined : t.manage}><Manage {player} /></Panel>
    {:else}
      <Invitation art="traveller" text={t.signedOut} />
    {/if}
  </Fetched>
</Page>

<style>
  .me {
    display: flex;
    align-items: center;
    gap: 1rem;
    flex-wrap: wrap;
  }

  .me div {
    display: grid;
    justify-items: start;
    gap: 0.5rem;
    overflow-wrap: anywhere;
    flex: 1 8rem;
  }
</style>
