<!-- @component Tells a player what a moderator has done to them. -->
<script lang="ts">
  import type { NewsItem } from '@raiders/protocol';
  import { onMount } from 'svelte';
  import { describeNews } from '$lib/common/news/describe.ts';
  import { news } from '$lib/common/news/news.svelte.ts';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import { session } from '$lib/session/session.svelte.ts';

  let { sanctions }: { sanctions: NewsItem[] } = $props();

  const mayUseEither = $derived(session.account && sanctions.some(({ kind }) => kind === 'rename'));
  const lines = $derived([
    ...new Set(sanctions.map(describeNews)),
    mayUseEither ? t.news.eitherName : '',
  ]);
  const struck = $derived(sanctions.find(({ kind }) => kind === 'strike'));
  const acknowledge = () => news.markRead(sanctions);

  // The session may still have the old name.
  onMount(() => session.refresh());
</script>

<Dialog title={t.standing.fromModerator} --width="23rem">
  <Notice art="scroll" text={lines.join(' ')}>
    <Button onclick={acknowledge}>{t.news.seen}</Button>
    {#if struck}
      <Button variant="secondary" href={struck.href} onclick={acknowledge}>{t.news.watch}</Button>
    {/if}
  </Notice>
</Dialog>
