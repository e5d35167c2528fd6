<!-- @component Offers installation, once, to a player who has cleared the first city. -->
<script lang="ts">
  import type { CampaignView } from '@raiders/protocol';
  import { untrack } from 'svelte';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { isSaved, storage } from '$lib/kit/storage.svelte.ts';
  import { countRelics } from '../progress.ts';
  import { session } from '../session.svelte.ts';

  interface Props {
    journey: CampaignView;
    /** The browser's `beforeinstallprompt` event, if it has fired. */
    prompt: () => Event | undefined;
  }
  let { journey, prompt }: Props = $props();

  const OFFERED = 'offline.install-offered';
  const offer = untrack(() => prompt()) as { prompt(): Promise<unknown> } | undefined;
  const isApple = navigator.vendor.startsWith('Apple');
  const mayInstall =
    !matchMedia('(display-mode: standalone)').matches &&
    (offer !== undefined || matchMedia('(pointer: coarse)').matches);

  // Decided once as the page opens, so that the dialog never appears under a finger.
  let open = $state(
    mayInstall && isSaved() && !storage.get(OFFERED) && untrack(() => countRelics(journey) > 0),
  );
  $effect(() => {
    if (open) storage.set(OFFERED, 'yes');
  });

  const close = () => (open = false);
</script>

{#if open}
  <Dialog title={t.offline.install.title} --width="22rem" onclose={close}>
    <div class="stack centered prose">
      <img src="/icon-192.png" alt="" width="80" height="80" />
      <p>{t.offline.install.pitch}</p>
      {#if offer}
        <Button icon="download" onclick={() => offer.prompt().finally(close)}>
          {t.offline.install.yes}
        </Button>
      {:else}
        <p class="well">{isApple ? t.offline.install.byShare : t.offline.install.byMenu}</p>
        {#if isApple}<small class="muted">
            {t.offline.install.safari}
            {session.account ? '' : t.offline.install.signUp}
          </small>{/if}
      {/if}
      <Button variant="secondary" onclick={close}>
        {offer ? t.offline.install.no : t.offline.install.done}
      </Button>
    </div>
  </Dialog>
{/if}

<style>
  img {
    justify-self: center;
    border-radius: 22%;
    box-shadow: 0 4px 12px #0005;
  }
</style>
