<!-- @component Today's board: its page, and in place of that any game that is being played on it. -->
<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Play from '$lib/play/Play.svelte';
  import ScoreSheet from '$lib/play/ScoreSheet.svelte';
  import { mayStart } from '$lib/play/stakes.ts';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Fetched from '$lib/ui/Fetched.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { dailyBoard, type DailyView } from '@raiders/protocol';
  import Leaders from './Leaders.svelte';
  import { placeOfDay } from './place.ts';
  import Today from './Today.svelte';
  import { words } from './words.ts';

  const TOP_FEW = 5;

  const t = $derived(words.t);
  let game = $state.raw<{ matchId: string; day: string; practice: boolean } | null>(null);
  let arriving = true;

  async function load() {
    await session.ensurePlayer();
    const daily = await api('GET /api/daily');
    // The ranked try's clock is running, so a reload goes straight back to it.
    if (arriving && daily.open && daily.open === daily.ranked?.matchId) await play(daily);
    arriving = false;
    const leaders = await api('GET /api/leaderboards/:board', {
      params: { board: dailyBoard(daily.day) },
      query: { limit: TOP_FEW },
    });
    return { daily, leaders };
  }

  async function play({ day, ranked, open }: DailyView) {
    if (!open && !(await mayStart('daily'))) return;
    const matchId = open ?? (await api('POST /api/daily/runs')).matchId;
    game = { matchId, day, practice: ranked !== null && ranked.matchId !== matchId };
  }

  const leave = () => (game = null);
</script>

{#if game}
  <Play
    matchId={game.matchId}
    title={game.practice ? t.practiceTitle : t.title}
    place={placeOfDay(game.day)}
    onleave={leave}
  >
    {#snippet result({ seats: [seat] })}
      {#if seat?.result}
        <Dialog title={i18n.t.play.outcomes[seat.result.outcome]} --width="23rem">
          <div class="stack">
            <img src="/art/daily.svg" alt="" width="96" height="96" style:margin-inline="auto" />
            <ScoreSheet result={seat.result} />
            <Button icon="check" onclick={leave}>{t.done}</Button>
          </div>
        </Dialog>
      {/if}
    {/snippet}
  </Play>
{:else}
  <Page title={t.title} art="daily" width="30rem">
    <Fetched {load}>
      {#snippet children({ daily, leaders }, reload)}
        <Today {daily} rank={leaders.me?.entry.rank} onplay={() => play(daily)} onnewday={reload} />
        <Leaders {leaders} />
      {/snippet}
    </Fetched>
  </Page>
{/if}
