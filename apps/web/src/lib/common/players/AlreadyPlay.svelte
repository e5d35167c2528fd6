<!-- @component
  One line to put before anything that has a single try. Somebody who plays in another browser can
  become themselves first, and a real newcomer just ignores it. The page calls `guest.check`.
-->
<script lang="ts">
  import { page } from '$app/state';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import { guest } from './guest.svelte.ts';
  import InAppHelp from './InAppHelp.svelte';
  import { returningTo } from './links.ts';
  import ToBrowser from './ToBrowser.svelte';

  let isOpen = $state(false);
</script>

{#if session.known && !session.account && !guest.isBorrowed}
  {#if guest.hasPlayed}
    <ToBrowser />
  {:else}
    <Button variant="quiet" size="small" icon="user" onclick={() => (isOpen = true)}>
      {t.returning.already}
    </Button>
  {/if}
{/if}

{#if isOpen}
  <Dialog title={t.returning.already} --width="24rem" onclose={() => (isOpen = false)}>
    <div class="stack centered">
      <p class="lead">{t.returning.pitch}</p>
      <InAppHelp />
      <Button href={returningTo('/handover', page.url)}>{t.returning.byDevice}</Button>
      <Button variant="secondary" href={returningTo('/sign-in', page.url)}>
        {t.returning.byPassword}
      </Button>
    </div>
  </Dialog>
{/if}
