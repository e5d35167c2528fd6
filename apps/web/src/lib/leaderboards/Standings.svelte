<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { onMount } from 'svelte';
  import { playPath, today, type Board } from './boards.ts';
  import Entries from './Entries.svelte';
  import type { Listing } from './listing.svelte.ts';
  import MyPlace from './MyPlace.svelte';
  import { words } from './words.ts';

  let { board, listing }: { board: Board; listing: Listing } = $props();

  const t = $derived(words.t);
  const { entries, first, query } = $derived(listing);
  const me = $derived(first.me);
  const amongFriends = $derived(query.among === 'friends');
  const past = $derived(board.kind === 'daily' && board.day < today());
  const nearMe = $derived(
    me && listing.unseen([me.entry]).length > 0 ? [...me.above, me.entry, ...me.below] : [],
  );

  onMount(() => {
    // A frame later, which is after the router has scrolled.
    const top = listing.scrollY;
    if (top) requestAnimationFrame(() => scrollTo({ top }));
  });
</script>

<Panel tight>
  <div class="stack">
    <p class="muted centered">{t.about[query.by === 'time' ? 'time' : board.kind]}</p>
    {#if me || (entries.length > 0 && !past)}
      <MyPlace {me} total={first.total} play={playPath(board)} />
    {/if}
    {#if entries.length > 0}
      <Entries label={t.ranking} {entries} {board} {listing} />
    {:else if !me}
      <Notice art="medal-1" text={past ? t.emptyDay : amongFriends ? t.emptyFriends : t.empty}>
        <Button href={playPath(board)}>{past ? t.playToday : t.play}</Button>
      </Notice>
    {/if}
    {#if listing.next}
      <Button variant="quiet" onclick={() => listing.showMore()}>{t.more}</Button>
    {/if}
  </div>
</Panel>
{#if nearMe.length > 0}
  <Panel title={t.nearMe} tight>
    <Entries label={t.nearMe} entries={nearMe} {board} {listing} />
  </Panel>
{/if}
