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
  import { unsavedCode } from './recovery.svelte.ts';

  /** `name` is a handle, so a guest's starts with `@`. */
  let { name }: { name: string } = $props();
  const wasGuest = $derived(name.startsWith('@'));

  unsavedCode.forget();
</script>

{#if !isForm(page.url)}
  <Dialog title={t.account.goodbye} --width="23rem">
    <Notice
      art="traveller"
      text={wasGuest ? t.account.signedOutGuest : t.account.signedOutOf(shownName({ name }))}
    >
      {#if wasGuest}
        <Button href={returningTo('/handover', page.url)}>{t.returning.byDevice}</Button>
      {:else}
        <Button href={returningTo('/sign-in', page.url)} onclick={() => (typed.name = name)}>
          {t.common.signIn}
        </Button>
      {/if}
      <Button variant="secondary" onclick={() => session.remember('')}>
        {t.account.asGuest}
      </Button>
    </Notice>
  </Dialog>
{/if}
