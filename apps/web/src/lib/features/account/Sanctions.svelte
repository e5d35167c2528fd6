<!-- @component Tells a player what a moderator has done to them. -->
<script lang="ts">
  import type { Sanction } from '@raiders/protocol';
  import { shownName } from '$lib/common/players/names.ts';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import { leave } from './forms.svelte.ts';

  let isDismissed = $state(false);

  function describe({ kind, formerName = '' }: Sanction): string {
    const { player } = session;
    if (kind !== 'rename' || !player)
      return t.account.sanctions[kind === 'strike' ? kind : 'nickname'];
    const renamed = t.account.sanctions.rename(
      shownName({ name: formerName }),
      shownName({ name: player.name }),
    );
    return player.guest ? renamed : `${renamed} ${t.account.sanctions.eitherName}`;
  }

  const lines = $derived(new Set(session.sanctions?.map(describe)));
  const struck = $derived(session.sanctions?.find(({ runId }) => runId)?.runId);

  /** If the request fails, the notice only comes again. */
  function acknowledge() {
    session.sanctions = undefined;
    api('DELETE /api/me/sanctions').catch(() => {});
  }

  const signOut = () => leave(() => api('DELETE /api/sessions/current'), t.account.goodbye);
</script>

{#if !session.banned}
  <Dialog title={t.account.sanctions.title} --width="23rem">
    <Notice art="scroll" text={[...lines].join(' ')}>
      <Button onclick={acknowledge}>{t.account.sanctions.seen}</Button>
      {#if struck}
        <Button variant="secondary" href="/replay/{struck}" onclick={acknowledge}>
          {t.account.sanctions.watch}
        </Button>
      {/if}
    </Notice>
  </Dialog>
{:else if !isDismissed}
  <Dialog title={t.account.sanctions.title} --width="23rem" onclose={() => (isDismissed = true)}>
    <Notice art="scroll" text={t.account.sanctions.ban(shownName(session.banned))}>
      {#if !session.banned.guest}<Button variant="secondary" onclick={signOut}>
          {t.account.signOut}
        </Button>{/if}
    </Notice>
  </Dialog>
{/if}
