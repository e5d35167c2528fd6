<script lang="ts">
  import Button from '$lib/kit/Button.svelte';
  import { codeOf, explain, isTemporary } from '$lib/kit/errors.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import Panel from '$lib/kit/Panel.svelte';
  import { session } from '$lib/session/session.svelte.ts';

  let { error, retry }: { error: unknown; retry?: () => unknown } = $props();

  const code = $derived(codeOf(error));
  const mayRetry = $derived(isTemporary(error) || code === 'no-session');
</script>

<svelte:window ononline={() => retry?.()} />

<Panel>
  {#if code === 'unavailable' && session.device?.ready}
    <session.device.NeedsServer {retry} />
  {:else}
    <Notice art={mayRetry ? null : 'compass'} text={explain(error)}>
      {#if retry && mayRetry}
        <Button icon="restart" onclick={retry}>{t.common.retry}</Button>
      {:else if code === 'cookies-blocked'}
        <Button icon="restart" onclick={() => location.reload()}>{t.common.retry}</Button>
      {/if}
      <Button variant="secondary" href="/">{t.common.home}</Button>
    </Notice>
  {/if}
</Panel>
