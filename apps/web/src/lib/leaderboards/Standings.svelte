<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import type { Leaderboard } from '@raiders/protocol';
  import { playPath, today, type Board } from './boards.ts';
  import Entries from './Entries.svelte';
  import MyPlace from './MyPlace.svelte';
  import { words } from './words.ts';

  interface Props {
    board: Board;
    first: Leaderboard;
    amongFriends: boolean;
    fetchPage: (after: string) => Promise<Leaderboard>;
  }

  let { board, first, amongFriends, fetchPage }: Props = $props();

  const t = $derived(words.t);
  const me = $derived(first.me);
  const past = $derived(board.kind === 'daily' && board.day < today());

  let entries = $derived(first.entries);
  let next = $derived(first.next);

  // Scores move between requests, so a player can turn up twice.
  const unseen = (more: Leaderboard['entries']) =>
    more.filter(({ player }) => !entries.some((entry) => entry.player.id === player.id));

  const nearMe = $derived(
    me && unseen([me.entry]).length > 0 ? [...me.above, me.entry, ...me.below] : [],
  );

  async function showMore(after: string) {
    const more = await fetchPage(after);
    entries = [...entries, ...unseen(more.entries)];
    next = more.next;
  }
</script>

<Panel tight>
  <div class="stack">
    <p class="muted centered">{t.about[board.kind]}</p>
    {#if me || (entries.length > 0 && !past)}
      <MyPlace {me} total={first.total} play={playPath(board)} />
    {/if}
    {#if entries.length > 0}
      <Entries label={t.ranking} {entries} myId={me?.entry.player.id} />
    {:else if !me}
      <Notice art="medal-1" text={past ? t.emptyDay : amongFriends ? t.emptyFriends : t.empty}>
        <Button href={playPath(board)}>{past ? t.playToday : t.play}</Button>
      </Notice>
    {/if}
    {#if next}
      <Button variant="quiet" onclick={() => next && showMore(next)}>{t.more}</Button>
    {/if}
  </div>
</Panel>
{#if nearMe.length > 0}
  <Panel title={t.nearMe} tight>
    <Entries label={t.nearMe} entries={nearMe} myId={me?.entry.player.id} />
  </Panel>
{/if}
