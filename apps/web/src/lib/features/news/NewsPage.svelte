<!-- @component All the player's news. Opening it reads them. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { isSanction, news } from '$lib/common/news/news.svelte.ts';
  import NewsCard from '$lib/common/news/NewsCard.svelte';
  import Fetched from '$lib/common/page/Fetched.svelte';
  import Page from '$lib/common/page/Page.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import Panel from '$lib/kit/Panel.svelte';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';

  /** What was unread on arrival stays marked while the page is open. */
  const fresh = new SvelteSet<number | undefined>();
  $effect(() => {
    const unread = news.unread.filter((one) => !isSanction(one));
    for (const { id } of unread) fresh.add(id);
    news.markRead(unread);
  });

  async function load() {
    if ((await session.identify()) && !news.items) news.items = (await api('GET /api/news')).news;
  }
</script>

<Page title={t.news.title} art="bell" scene="isfahan" width="56rem">
  <Fetched {load}>
    {#if news.items?.length}
      <ul class="cards" style:--card="24rem" aria-label={t.news.title}>
        {#each news.items as item (item.id ?? item.href)}
          <li><NewsCard {item} isNew={item.unread || fresh.has(item.id)} /></li>
        {/each}
      </ul>
    {:else}
      <Panel>
        <Notice art="duel" text={t.news.none}>
          <Button href="/duel">{t.modes.duelAFriend}</Button>
        </Notice>
      </Panel>
    {/if}
  </Fetched>
</Page>
