<script lang="ts">
  import { explain, i18n } from '$lib/i18n/index.svelte.ts';
  import { Refusal, type ErrorCode } from '@raiders/protocol';
  import Button from './Button.svelte';
  import Notice from './Notice.svelte';
  import Panel from './Panel.svelte';

  const PASSING: ErrorCode[] = ['unavailable', 'internal', 'too-fast', 'no-session'];

  let { error, retry }: { error: unknown; retry?: () => unknown } = $props();

  const passing = $derived(!(error instanceof Refusal) || PASSING.includes(error.code));
</script>

<svelte:window ononline={() => retry?.()} />

<Panel>
  <Notice art={passing ? null : 'compass'} text={explain(error)}>
    {#if retry && passing}
      <Button icon="restart" onclick={retry}>{i18n.t.common.retry}</Button>
    {/if}
    <Button variant="secondary" href="/">{i18n.t.common.home}</Button>
  </Notice>
</Panel>
