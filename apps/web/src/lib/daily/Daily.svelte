<!--
@component
A day's board: its page, and in place of that any game that is being played on it. `?day=` picks a
past day, and `?next=` names a replay that is hidden until today's try is over.
-->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Leaders from '$lib/leaderboards/Leaders.svelte';
  import Play from '$lib/play/Play.svelte';
  import ScoreSheet from '$lib/play/ScoreSheet.svelte';
  import { mayStart } from '$lib/play/stakes.ts';
  import { api } from '$lib/session/api.ts';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Fetched from '$lib/ui/Fetched.svelte';
  import { nextPath } from '$lib/ui/links.ts';
  import Page from '$lib/ui/Page.svelte';
  import type { MatchView } from '@raiders/protocol';
  import Calendar from './Calendar.svelte';
  import { fetchDay, type DayPage } from './day.ts';
  import { placeOfDay } from './place.ts';
  import Today from './Today.svelte';
  import { words } from './words.ts';

  const t = $derived(words.t);
  const title = $derived(i18n.t.common.daily);
  const asked = $derived(page.url.searchParams.get('day'));
  const dare = $derived(nextPath(page.url).startsWith('/replay/') ? nextPath(page.url) : null);
  let game = $state.raw<{ matchId: string; day: string; practice: boolean } | null>(null);
  let arriving = true;

  async function load() {
    const shown = await fetchDay(asked);
    // The ranked try's clock is running, so a reload goes straight back to it.
    if (arriving && shown.today.open && shown.today.open === shown.ranked?.matchId)
      await play(shown);
    arriving = false;
    return shown;
  }

  async function play({ day, today, ranked }: DayPage) {
    if (!today.open && !(await mayStart('daily'))) return;
    const past = day < today.day;
    const start = () =>
      past
        ? api('POST /api/daily/days/:day/runs', { params: { day } })
        : api('POST /api/daily/runs');
    const matchId = today.open ?? (await start()).matchId;
    game = { matchId, day, practice: (past || ranked !== null) && ranked?.matchId !== matchId };
  }

  /** The page goes to the day that was played, which may have ended meanwhile. */
  function showItsDay({ setup }: MatchView) {
    if (setup.mode !== 'daily') return;
    const next = dare ? `&next=${encodeURIComponent(dare)}` : '';
    goto(`?day=${setup.day}${next}`, { replaceState: true, keepFocus: true });
  }

  const leave = () => (game = null);
</script>

{#if game}
  <Play
    playsOffline
    matchId={game.matchId}
    title={game.practice ? t.practiceTitle : title}
    place={placeOfDay(game.day)}
    onleave={leave}
    onsettled={showItsDay}
  >
    {#snippet result({ seats: [seat] })}
      {#if seat?.result}
        <Dialog title={i18n.t.play.outcomes[seat.result.outcome]} --width="23rem">
          <div class="stack">
            <img src="/art/daily.svg" alt="" width="96" height="96" style:margin-inline="auto" />
            <ScoreSheet result={seat.result} />
            {#if dare}<Button icon="swords" href={dare}>{t.toDare}</Button>{/if}
            <Button variant={dare ? 'secondary' : 'primary'} icon="check" onclick={leave}>
              {t.done}
            </Button>
          </div>
        </Dialog>
      {/if}
    {/snippet}
  </Play>
{:else}
  <Page {title} art="daily" back="/challenges" width="58rem">
    <Fetched {load}>
      {#snippet children(shown, reload)}
        {const search = $derived(`board=${shown.leaders.board}`)}
        <div class="columns">
          <div class="stack">
            <Today {shown} {dare} onplay={() => play(shown)} onnewday={reload} />
            {#if shown.friends}
              <Leaders title={t.friends} leaders={shown.friends} search="{search}&among=friends" />
            {/if}
          </div>
          <div class="stack">
            {#if shown.day === shown.today.day || shown.leaders.total > 0}
              <Leaders title={t.top} leaders={shown.leaders} {search} />
            {/if}
            <Calendar day={shown.day} today={shown.today.day} />
          </div>
        </div>
      {/snippet}
    </Fetched>
  </Page>
{/if}
