<script lang="ts">
  import { profilePath } from '@raiders/protocol';
  import Fetched from '$lib/common/page/Fetched.svelte';
  import Page from '$lib/common/page/Page.svelte';
  import Avatar from '$lib/common/players/Avatar.svelte';
  import { shownName } from '$lib/common/players/names.ts';
  import NicknameButton from '$lib/common/players/NicknameButton.svelte';
  import SignUpPrompt from '$lib/common/players/SignUpPrompt.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import { session } from '$lib/session/session.svelte.ts';
  import AvatarPicker from './AvatarPicker.svelte';
  import Manage from './Manage.svelte';

  const player = $derived(session.player);
</script>

<Page title={t.common.myAccount} scene="isfahan" width="30rem">
  <Fetched load={() => session.identify()}>
    {#if player}
      <Panel tone="night">
        <div class="me">
          <Avatar {player} size={84} />
          <div>
            <h2 translate="no">{shownName(player)}</h2>
            {#if player.guest}
              <p class="muted">{t.account.guestNote}</p>
              <Button size="small" href="/sign-up?next=/account">
                {t.common.keepProgress}
              </Button>
              <NicknameButton />
            {:else}
              <Button size="small" icon="user" href={profilePath(player.name)}>
                {t.account.viewProfile}
              </Button>
            {/if}
          </div>
        </div>
      </Panel>
      <Panel title={t.account.avatar} tight><AvatarPicker avatar={player.avatar} /></Panel>
      <Panel title={player.guest ? undefined : t.account.manage}><Manage {player} /></Panel>
    {:else}
      <SignUpPrompt art="traveller" text={t.account.signedOut} />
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
