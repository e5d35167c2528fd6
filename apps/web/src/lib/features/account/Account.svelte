<script lang="ts">
  import { profilePath, type DevicesView } from '@raiders/protocol';
  import Fetched from '$lib/common/page/Fetched.svelte';
  import Page from '$lib/common/page/Page.svelte';
  import Avatar from '$lib/common/players/Avatar.svelte';
  import { shownName } from '$lib/common/players/names.ts';
  import NicknameButton from '$lib/common/players/NicknameButton.svelte';
  import SignUpPrompt from '$lib/common/players/SignUpPrompt.svelte';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Icon from '$lib/kit/Icon.svelte';
  import Panel from '$lib/kit/Panel.svelte';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import AvatarPicker from './AvatarPicker.svelte';
  import Devices from './Devices.svelte';
  import Manage from './Manage.svelte';
  import PasswordRequest from './PasswordRequest.svelte';
  import { unsavedCode } from './recovery.svelte.ts';
  import RecoveryCode from './RecoveryCode.svelte';

  const player = $derived(session.player);
  const playerId = $derived(player?.id);

  let choosingGem = $state(false);

  let shown: DevicesView | null = null;
  async function load() {
    if (!playerId && !(await session.identify())) return null;
    return (shown = await api('GET /api/me/devices').catch((error: unknown) => {
      // A refresh that fails should not take the page away.
      if (shown) return shown;
      throw error;
    }));
  }
</script>

<Page title={t.common.myAccount} scene="isfahan" width="58rem">
  <Fetched {load}>
    {#snippet children(view, reload)}
      {#if player && view}
        {const isNew = $derived(Boolean(view.devices[0]?.newUntil))}
        <div class="columns">
          <div class="stack">
            <PasswordRequest {view} {reload} />
            <Panel tone="night">
              <div class="me">
                <button aria-label={t.account.avatar} onclick={() => (choosingGem = true)}>
                  <Avatar {player} size={84} />
                  <span class="pencil"><Icon name="edit" /></span>
                </button>
                <div>
                  <h2 translate="no">{shownName(player)}</h2>
                  {#if player.guest}
                    <p class="muted">{t.account.guestNote}</p>
                    {#if !isNew}
                      <Button size="small" href="/sign-up?next=/account">
                        {t.common.keepProgress}
                      </Button>
                    {/if}
                    <NicknameButton />
                  {:else}
                    <Button
                      variant="secondary"
                      size="small"
                      icon="user"
                      href={profilePath(player.name)}
                    >
                      {t.account.viewProfile}
                    </Button>
                  {/if}
                </div>
              </div>
            </Panel>
          </div>
          <div class="stack">
            <Panel title={t.devices.title} tight>
              <Devices {player} devices={view.devices} {reload} />
            </Panel>
            {#if !(player.guest && isNew)}
              <Panel title={player.guest ? undefined : t.account.manage}>
                <Manage {player} {isNew} {reload} />
              </Panel>
            {/if}
          </div>
        </div>
      {:else}
        <div class="columns"><SignUpPrompt art="traveller" text={t.account.signedOut} /></div>
      {/if}
    {/snippet}
  </Fetched>
</Page>

{#if choosingGem && player}
  <Dialog title={t.account.avatar} onclose={() => (choosingGem = false)}>
    <AvatarPicker avatar={player.avatar} />
  </Dialog>
{/if}
{#if unsavedCode.value}
  <!-- A stray tap must not close a code that is shown only once. -->
  <Dialog title={t.account.newCode}><RecoveryCode heading={false} /></Dialog>
{/if}

<style>
  .me {
    display: flex;
    align-items: center;
    gap: 1rem;
    flex-wrap: wrap;
  }

  button {
    position: relative;
    display: flex;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
  }

  .pencil {
    position: absolute;
    right: -4px;
    bottom: -2px;
    display: flex;
    padding: 6px;
    border: 2px solid var(--gold);
    border-radius: 50%;
    background: var(--night-light);
    font-size: 12px;
  }

  .me div {
    display: grid;
    justify-items: start;
    gap: 0.5rem;
    overflow-wrap: anywhere;
    flex: 1 8rem;
  }
</style>
