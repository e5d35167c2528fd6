<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import Invitation from '$lib/account/Invitation.svelte';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Choice from '$lib/ui/Choice.svelte';
  import Fetched from '$lib/ui/Fetched.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import BoardPicker from './BoardPicker.svelte';
  import { formatBoardName, parseBoardName, type Board } from './boards.ts';
  import Standings from './Standings.svelte';
  import { words } from './words.ts';

  const t = $derived(words.t);
  const board = $derived(parseBoardName(page.url.searchParams.get('board') ?? ''));
  const among = $derived(page.url.searchParams.get('among') === 'friends' ? 'friends' : 'everyone');

  function show(next: Board, circle = among) {
    const search = `?board=${formatBoardName(next)}${circle === 'friends' ? '&among=friends' : ''}`;
    goto(search, { replaceState: true, keepFocus: true, noScroll: true });
  }

  const fetchPage = (after?: string) =>
    api('GET /api/leaderboards/:board', {
      params: { board: formatBoardName(board) },
      query: { among, after },
    });

  /** Null where the view needs an account. */
  async function load() {
    if (among === 'everyone' || session.account) return fetchPage();
    await session.identify();
    return null;
  }
</script>

<Page title={t.title} art="trophy" scene="vault">
  <Panel tone="night" tight>
    <div class="stack" style:--gap="0.5rem">
      <BoardPicker {board} onchange={show} />
      <Choice
        label={t.among}
        hideLabel
        options={[
          { value: 'everyone', label: t.everyone },
          { value: 'friends', label: t.friends },
        ]}
        value={among}
        onchange={(circle) => show(board, circle)}
      />
    </div>
  </Panel>
  <Fetched {load}>
    {#snippet children(first)}
      {#if first}
        <Standings {board} {first} {fetchPage} amongFriends={among === 'friends'} />
      {:else}
        <Invitation art="friends" text={i18n.t.friends.invitation} />
      {/if}
    {/snippet}
  </Fetched>
</Page>
