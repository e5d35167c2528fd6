<!-- @component Explains why the game looks new, on a device that was signed out from elsewhere. -->
<script lang="ts">
  import { page } from '$app/state';
  import { isForm, returningTo } from '$lib/common/players/links.ts';
  import { shownName } from '$lib/common/players/names.ts';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import { session } from '$lib/session/session.svelte.ts';
  import { typed } from './forms.svelte.ts';

  let { name }: { name: string } = $props();
</script>

{#if !isForm(page.url)}
  <Dialog title={t.account.goodbye} --width="23rem">
    <Notice art="traveller" text={t.account.signedOutOf(shownName({ name }))}>
      <Button href={returningTo('/sign-in', page.url)} onclick={() => (typed.name = name)}>
        {t.common.signIn}
      </Button>
      <Button variant="secondary" onclick={() => session.forgetAccount()}>
        {t.account.asGuest}
      </Button>
    </Notice>
  </Dialog>
{/if}
