<!-- @component Warns that another device has asked for a new password. -->
<script lang="ts">
  import type { NewsItem } from '@raiders/protocol';
  import { news } from '$lib/common/news/news.svelte.ts';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';

  let { item }: { item: NewsItem } = $props();
</script>

<Dialog title={t.news.wasItYou} --width="23rem">
  <Notice art="key" text={t.news.passwordWarning}>
    <Button href={item.href}>{t.news.review}</Button>
    <Button variant="secondary" onclick={() => news.markRead([item])}>{t.news.itWasMe}</Button>
  </Notice>
</Dialog>
