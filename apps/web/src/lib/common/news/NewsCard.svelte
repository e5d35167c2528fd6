<script lang="ts">
  import type { NewsItem } from '@raiders/protocol';
  import { formatAgo } from '$lib/kit/dates.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { emblemArt } from '../clubs/table.ts';
  import Card from './Card.svelte';
  import { describeNews } from './describe.ts';
  import { isLiveRace, isSanction } from './news.svelte.ts';

  let { item, isNew = item.unread }: { item: NewsItem; isNew?: boolean } = $props();
  const { kind, href, from, at } = $derived(item);
  const action = $derived(
    kind === 'turn' ? t.news.play : isLiveRace(item) ? t.news.accept : undefined,
  );
  const art = $derived.by(() => {
    if (isSanction(item)) return 'scroll';
    if (kind === 'new-device') return 'devices/both';
    if (kind === 'new-password') return 'key';
    if (kind === 'trophy' || kind === 'club-title') return 'trophy';
    return kind.startsWith('club') ? emblemArt(item.club ?? { emblem: 'banner' }) : 'duel';
  });
</script>

<Card
  {href}
  {action}
  text={describeNews(item)}
  note={formatAgo(at)}
  players={from && [from]}
  {art}
  faded={!isNew}
/>
