<!-- @component
  Shown in place of content that needs the server. It retries when the connection is back.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import { session } from '../session.svelte.ts';

  let { retry }: { retry?: () => unknown } = $props();

  let wasOffline = false;
  $effect(() => {
    if (wasOffline && !session.offline) untrack(() => retry?.());
    wasOffline = session.offline;
  });
</script>

<Notice art={null} text={t.offline.needsServer}>
  <Button icon="map" href="/campaign">{t.home.continue}</Button>
  {#if retry}
    <Button variant="secondary" icon="restart" onclick={retry}>{t.common.retry}</Button>
  {/if}
</Notice>
