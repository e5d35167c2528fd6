<!-- @component Offers installation, once, to a player who has cleared the first city. -->
<script lang="ts">
  import type { CampaignView } from '@raiders/protocol';
  import { untrack } from 'svelte';
  import { countRelics } from '$lib/journey/progress.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { isSaved, storage } from '$lib/ui/storage.ts';
  import { words } from './words.ts';

  interface Props {
    journey: CampaignView;
    /** The browser's own offer, where it makes one. */
    prompt: () => Event | undefined;
  }
  let { journey, prompt }: Props = $props();

  const t = $derived(words.t.install);
  const OFFERED = 'offline.install-offered';
  const offer = untrack(() => prompt()) as { prompt(): Promise<unknown> } | undefined;
  const isApple = navigator.vendor.startsWith('Apple');
  const mayInstall =
    !matchMedia('(display-mode: standalone)').matches &&
    (offer !== undefined || matchMedia('(pointer: coarse)').matches);

  // Decided as the page opens, so that it never comes up under a finger.
  let open = $state(
    mayInstall && isSaved() && !storage.get(OFFERED) && untrack(() => countRelics(journey) > 0),
  );
  $effect(() => {
    if (open) storage.set(OFFERED, 'yes');
  });

  const close = () => (open = false);
</script>

{#if open}
  <Dialog title={t.title} --width="22rem" onclose={close}>
    <div class="stack centered prose">
      <img src="/icon-192.png" alt="" width="80" height="80" />
      <p>{t.pitch}</p>
      {#if offer}
        <Button icon="download" onclick={() => offer.prompt().finally(close)}>{t.yes}</Button>
      {:else}
        <p class="well">{isApple ? t.byShare : t.byMenu}</p>
        {#if isApple}<small class="muted">{t.safari} {session.account ? '' : t.signUp}</small>{/if}
      {/if}
      <Button variant="secondary" onclick={close}>{offer ? t.no : t.done}</Button>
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
