<!--
@component
A day's board: its page, and in place of that any game that is being played on it. `?day=` picks a past day. `?next=` or a shared result's `?run=` names a replay that is hidden until today's try is over.
-->
<script lang="ts">
  import { clubPath, type MatchView } from '@raiders/protocol';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { placeOfDay } from '$lib/board/places.ts';
  import { mayStart } from '$lib/common/games/stakes.ts';
  import Leaders from '$lib/common/leaderboards/Leaders.svelte';
  import Door from '$lib/common/page/Door.svelte';
  import { guest } from '$lib/common/players/guest.svelte.ts';
  import { nextPath } from '$lib/common/players/links.ts';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { preloadRivals } from '$lib/play/rivals/preload.ts';
  import ScoreSheet from '$lib/play/solo/ScoreSheet.svelte';
  import SoloPage from '$lib/play/solo/SoloPage.svelte';
  import SoloResult from '$lib/play/solo/SoloResult.svelte';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Calendar from './Calendar.svelte';
  import { fetchDay, type DayPage } from './day.ts';
  import Today from './Today.svelte';

  const title = $derived(t.common.daily);
  const asked = $derived(page.url.searchParams.get('day'));
  const sharedReplay = $derived.by(() => {
    const run = page.url.searchParams.get('run');
    const path = run ? `/replay/${encodeURIComponent(run)}` : nextPath(page.url);
    return path.startsWith('/replay/') ? path : null;
  });
  let browsing = $state(false);
  let game = $state.raw<{ matchId: string; day: string; practice: boolean } | null>(null);

  async function load(mayResume: boolean) {
    const shown = await fetchDay(asked);
    if (session.player) preloadRivals();
    // Only the ranked try, since practice can wait.
    if (mayResume && shown.running) game = shown.running;
    return shown;
  }

  async function play({ day, today, ranked, open }: DayPage) {
    if (!(await mayStart('daily'))) return;
    const { matchId } = await (day < today.day
      ? api('POST /api/daily/days/:day/runs', { params: { day } })
      : api('POST /api/daily/runs'));
    game = { matchId, day, practice: day < today.day || (open?.practice ?? ranked !== null) };
  }

  /** Goes by the match's own setup, since another tab or midnight may have outdated the page. */
  function takeSetup({ id: matchId, setup }: MatchView) {
    if (setup.mode === 'daily') game = { matchId, ...setup };
  }

  /** Shows the day that was played, since midnight may have passed during the game. */
  function showItsDay({ setup }: MatchView) {
    if (setup.mode !== 'daily') return;
    const next = sharedReplay ? `&next=${encodeURIComponent(sharedReplay)}` : '';
    goto(`?day=${setup.day}${next}`, { replaceState: true, keepFocus: true });
  }

  const leave = () => (game = null);
</script>

<SoloPage
  page={{ title, art: 'daily', width: '58rem' }}
  game={game && {
    matchId: game.matchId,
    title: game.practice ? t.daily.practiceTitle : title,
    place: placeOfDay(game.day),
  }}
  {load}
  playsOffline
  onleave={leave}
  onview={takeSetup}
  onsettled={showItsDay}
>
  {#snippet children(shown, reload)}
    {const search = $derived(`board=${shown.leaders.board}`)}
    <div class="columns">
      <Today {shown} {sharedReplay} onplay={() => play(shown)} onnewday={reload} />
      <div class="stack side">
        <Door
          title={t.modes.clubs}
          note={shown.today.club ? t.daily.myClub : t.daily.clubs}
          art="charms/banner"
          colour="#8a2f6b"
          href={shown.today.club ? clubPath(shown.today.club) : '/club'}
        />
        <Door
          title={t.common.sprint}
          note={t.daily.sprint}
          art="sprint"
          colour="#14706e"
          href="/sprint"
        />
        {#if shown.friends}
          <Leaders
            title={t.daily.friends}
            leaders={shown.friends}
            search="{search}&among=friends"
          />
        {:else}
          <Leaders title={t.daily.top} leaders={shown.leaders} {search} />
        {/if}
        {#if !guest.isNewcomer}
          <div class="cluster">
            <Button variant="secondary" size="small" icon="clock" onclick={() => (browsing = true)}>
              {t.daily.calendar}
            </Button>
          </div>
        {/if}
      </div>
    </div>
    {#if browsing}
      <Calendar day={shown.day} today={shown.today.day} onclose={() => (browsing = false)} />
    {/if}
  {/snippet}
  {#snippet result({ seats: [seat] })}
    {#if seat?.result}
      <SoloResult
        title={t.play.outcomes[seat.result.outcome]}
        next={sharedReplay
          ? { text: t.daily.toDare, icon: 'swords', href: sharedReplay }
          : undefined}
        ondone={leave}
      >
        <img src="/art/daily.svg" alt="" width="96" height="96" style:margin-inline="auto" />
        <ScoreSheet result={seat.result} />
      </SoloResult>
    {/if}
  {/snippet}
</SoloPage>

<style>
  /* Level with the panel beside it, which starts below its ribbon. */
  @media (min-width: 52rem) {
    .side {
      margin-top: 1.25rem;
    }
  }
</style>
