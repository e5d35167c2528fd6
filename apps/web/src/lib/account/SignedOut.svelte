<!-- @component Explains why the game looks new, on a device that was signed out from elsewhere. -->
<script lang="ts">
  import { page } from '$app/state';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { isForm, returningTo } from '$lib/ui/links.ts';
  import { shownName } from '$lib/ui/names.ts';
  import Notice from '$lib/ui/Notice.svelte';
  import { typed } from './typed.svelte.ts';
  import { words } from './words.ts';

  let { name }: { name: string } = $props();

  const t = $derived(words.t);
</script>

{#if !isForm(page.url)}
  <Dialog title={t.goodbye} --width="23rem">
    <Notice art="traveller" text={t.signedOutOf(shownName({ name }))}>
      <Button href={returningTo('/sign-in', page.url)} onclick={() => (typed.name = name)}>
        {i18n.t.common.signIn}
      </Button>
      <Button variant="secondary" onclick={() => session.forgetAccount()}>{t.asGuest}</Button>
    </Notice>
  </Dialog>
{/if}
