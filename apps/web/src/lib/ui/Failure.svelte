<script lang="ts">
  import { codeOf, explain, i18n } from '$lib/i18n/index.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import { untrack } from 'svelte';
  import Button from './Button.svelte';
  import Notice from './Notice.svelte';
  import Panel from './Panel.svelte';

  const PASSING: ReturnType<typeof codeOf>[] = [
    'unavailable',
    'internal',
    'too-fast',
    'no-session',
  ];

  let { error, retry }: { error: unknown; retry?: () => unknown } = $props();

  const code = $derived(codeOf(error));
  const passing = $derived(PASSING.includes(code));
  const mayPlayOn = $derived(code === 'unavailable' && session.device?.ready);

  let wasOffline = false;
  $effect(() => {
    if (wasOffline && !session.offline) untrack(() => retry?.());
    wasOffline = session.offline;
  });
</script>

<svelte:window ononline={() => retry?.()} />

<Panel>
  <Notice
    art={passing ? null : 'compass'}
    text={mayPlayOn ? i18n.t.common.needsServer : explain(error)}
  >
    {#if mayPlayOn}<Button icon="map" href="/campaign">{i18n.t.home.continue}</Button>{/if}
    {#if retry && passing}
      <Button variant={mayPlayOn ? 'secondary' : 'primary'} icon="restart" onclick={retry}>
        {i18n.t.common.retry}
      </Button>
    {:else if code === 'cookies-blocked'}
      <Button icon="restart" onclick={() => location.reload()}>{i18n.t.common.retry}</Button>
    {/if}
    {#if !mayPlayOn}<Button variant="secondary" href="/">{i18n.t.common.home}</Button>{/if}
  </Notice>
</Panel>
