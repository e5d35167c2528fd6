<script lang="ts">
  import { codeOf, explain, i18n } from '$lib/i18n/index.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';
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
</script>

<svelte:window ononline={() => retry?.()} />

<Panel>
  {#if code === 'unavailable' && session.device?.ready}
    <session.device.NeedsServer {retry} />
  {:else}
    <Notice art={passing ? null : 'compass'} text={explain(error)}>
      {#if retry && passing}
        <Button icon="restart" onclick={retry}>{i18n.t.common.retry}</Button>
      {:else if code === 'cookies-blocked'}
        <Button icon="restart" onclick={() => location.reload()}>{i18n.t.common.retry}</Button>
      {/if}
      <Button variant="secondary" href="/">{i18n.t.common.home}</Button>
    </Notice>
  {/if}
</Panel>
