<!-- @component Stands in for whatever needs the server, and tries it again once that is back. -->
<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { untrack } from 'svelte';
  import { words } from './words.ts';

  let { retry }: { retry?: () => unknown } = $props();

  let wasOffline = false;
  $effect(() => {
    if (wasOffline && !session.offline) untrack(() => retry?.());
    wasOffline = session.offline;
  });
</script>

<Notice art={null} text={words.t.needsServer}>
  <Button icon="map" href="/campaign">{i18n.t.home.continue}</Button>
  {#if retry}
    <Button variant="secondary" icon="restart" onclick={retry}>{i18n.t.common.retry}</Button>
  {/if}
</Notice>
