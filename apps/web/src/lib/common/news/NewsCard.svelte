<script lang="ts">
  import type { NewsItem } from '@raiders/protocol';
  import { formatAgo } from '$lib/kit/dates.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Card from './Card.svelte';
  import { describeNews } from './describe.ts';
  import { isSanction } from './news.svelte.ts';

  let { item, isNew = item.unread }: { item: NewsItem; isNew?: boolean } = $props();
  const { kind, href, from, at } = $derived(item);
  const action = $derived(
    kind === 'turn' ? t.news.play : kind === 'challenge' ? t.news.accept : undefined,
  );
</script>

<Card
  {href}
  {action}
  text={describeNews(item)}
  note={formatAgo(at)}
  players={from && [from]}
  art={isSanction(item) ? 'scroll' : kind === 'trophy' ? 'trophy' : 'duel'}
  faded={!isNew}
/>
