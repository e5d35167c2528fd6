<script module lang="ts">
  /** The board that was last left, and whose view of it that was. */
  let left: { key: string; listing: Listing } | null = null;
</script>

<script lang="ts">
  import { beforeNavigate, goto } from '$app/navigation';
  import { navigating, page } from '$app/state';
  import Invitation from '$lib/account/Invitation.svelte';
  import { words as friendsWords } from '$lib/friends/words.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Choice from '$lib/ui/Choice.svelte';
  import Fetched from '$lib/ui/Fetched.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { untrack } from 'svelte';
  import BoardPicker from './BoardPicker.svelte';
  import { formatBoardName, isWeekly, parseBoardName, type Board } from './boards.ts';
  import { Listing } from './listing.svelte.ts';
  import Standings from './Standings.svelte';
  import { words } from './words.ts';

  const t = $derived(words.t);
  const asked = (name: string) => page.url.searchParams.get(name);
  const hasTimes = ({ kind }: Board) => kind === 'level' || kind === 'daily';
  const board = $derived(parseBoardName(asked('board') ?? ''));
  const query: Listing['query'] = $derived({
    among: asked('among') === 'friends' ? 'friends' : 'everyone',
    by: hasTimes(board) && asked('by') === 'time' ? 'time' : 'score',
    period: asked('period') === 'all' ? 'all' : 'week',
  });

  function show(next: Board, change: Partial<Listing['query']> = {}) {
    const { among, by, period } = { ...query, ...change };
    const search = [
      `?board=${formatBoardName(next)}`,
      hasTimes(next) && by === 'time' ? '&by=time' : '',
      isWeekly(next) && period === 'all' ? '&period=all' : '',
      among === 'friends' ? '&among=friends' : '',
    ];
    goto(search.join(''), { replaceState: true, keepFocus: true, noScroll: true });
  }

  const keyNow = () => `${page.url.search} ${session.account?.id}`;
  const returning = navigating.type === 'popstate' || navigating.from?.route.id === '/replay/[id]';
  let kept = returning && left?.key === untrack(keyNow) ? left.listing : null;
  let shown: Listing | null = null;

  beforeNavigate(() => {
    left = shown && { key: keyNow(), listing: Object.assign(shown, { scrollY }) };
  });

  /** Null where the view needs an account. */
  async function load() {
    const [name, wanted, again] = [formatBoardName(board), query, kept];
    shown = kept = null;
    if (wanted.among === 'everyone' || session.account)
      return (shown = again ?? (await Listing.fetch(name, wanted)));
    await session.identify();
    return null;
  }
</script>

<Page title={t.title} art="trophy" scene="vault">
  <Panel tone="night" tight>
    <div class="stack pickers" style:--gap="0.5rem">
      <BoardPicker {board} onchange={show} />
      <div class="filters">
        {#if hasTimes(board)}
          <Choice
            label={t.order}
            hideLabel
            options={(['score', 'time'] as const).map((value) => ({ value, label: t.by[value] }))}
            value={query.by}
            onchange={(by) => show(board, { by })}
          />
        {:else if isWeekly(board)}
          <Choice
            label={t.period}
            hideLabel
            options={(['week', 'all'] as const).map((value) => ({
              value,
              label: t.periods[value],
            }))}
            value={query.period}
            onchange={(period) => show(board, { period })}
          />
        {/if}
        <Choice
          label={t.among}
          hideLabel
          options={(['everyone', 'friends'] as const).map((value) => ({ value, label: t[value] }))}
          value={query.among}
          onchange={(among) => show(board, { among })}
        />
      </div>
    </div>
  </Panel>
  <Fetched {load}>
    {#snippet children(listing)}
      {#if listing}
        <Standings {board} {listing} />
      {:else}
        <Invitation art="friends" text={friendsWords.t.invitation} />
      {/if}
    {/snippet}
  </Fetched>
</Page>

<style>
  /* So that five boards, or two filters, share a line on a small phone. */
  .pickers :global(label) {
    padding-inline: 0.2em;
  }

  .filters {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  .filters > :global(*) {
    flex: 1 1 auto;
  }
</style>
