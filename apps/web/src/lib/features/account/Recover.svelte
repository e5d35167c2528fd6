<!-- @component The ways back for somebody who has forgotten their password, signed in or not. -->
<script lang="ts">
  import { page } from '$app/state';
  import Door from '$lib/common/page/Door.svelte';
  import Fetched from '$lib/common/page/Fetched.svelte';
  import Page from '$lib/common/page/Page.svelte';
  import { guest } from '$lib/common/players/guest.svelte.ts';
  import { returningTo } from '$lib/common/players/links.ts';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import Panel from '$lib/kit/Panel.svelte';
  import { session } from '$lib/session/session.svelte.ts';
  import AskForPassword from './AskForPassword.svelte';
  import { goToNextPage } from './forms.svelte.ts';
  import RecoverByCode from './RecoverByCode.svelte';
  import { unsavedCode } from './recovery.svelte.ts';
  import RecoveryCode from './RecoveryCode.svelte';

  let way = $state<'wait' | 'code' | 'host' | null>(null);
  const onclose = () => (way = null);
  const { wait, device, code, host } = $derived(t.account.ways);

  void guest.load();
</script>

<Page
  title={t.account.forgot}
  scene="xian"
  back={session.account ? '/account' : returningTo('/sign-in', page.url)}
  width={unsavedCode.value ? '27rem' : '68rem'}
>
  {#if unsavedCode.value}
    <Panel><RecoveryCode onsaved={goToNextPage} /></Panel>
  {:else}
    <Fetched load={() => session.identify()}>
      <p class="plaque centered">{t.account.recoverPitch}</p>
      <div class="cards">
        {#if session.account}
          <Door {...wait} art="hourglass" colour="#14706e" onclick={() => (way = 'wait')} />
        {:else}
          <Door
            {...device}
            art="devices/both"
            colour="#14706e"
            href={returningTo('/handover', page.url)}
          />
        {/if}
        <Door {...code} art="key" colour="#8a2f6b" onclick={() => (way = 'code')} />
        <Door {...host} art="friends" colour="#2d4fa3" onclick={() => (way = 'host')} />
      </div>
      {#if way === 'wait' && session.account}
        <AskForPassword owner={session.account.name} {onclose} />
      {:else if way === 'code'}
        <Dialog title={code.title} {onclose}><RecoverByCode /></Dialog>
      {:else if way === 'host'}
        <Dialog title={host.title} --width="24rem" {onclose}>
          <Notice art="friends" text={t.account.askHost}>
            <Button onclick={() => (way = 'code')}>{t.account.haveCode}</Button>
          </Notice>
        </Dialog>
      {/if}
    </Fetched>
  {/if}
</Page>
