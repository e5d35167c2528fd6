<!-- @component A club's invitation or its page, and in place of that the player's daily try. -->
<script lang="ts">
  import { clubPath, type DailyView, type ResponseOf } from '@raiders/protocol';
  import { goto } from '$app/navigation';
  import { placeOfDay } from '$lib/board/places.ts';
  import { emblemArt } from '$lib/common/clubs/table.ts';
  import { mayStart } from '$lib/common/games/stakes.ts';
  import { guest } from '$lib/common/players/guest.svelte.ts';
  import { shownName } from '$lib/common/players/names.ts';
  import { today } from '$lib/kit/dates.ts';
  import { isTemporary } from '$lib/kit/errors.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import SoloPage from '$lib/play/solo/SoloPage.svelte';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import { SCENE } from './club.ts';
  import ClubPage from './ClubPage.svelte';
  import Invitation from './Invitation.svelte';

  interface Shown {
    readonly club: ResponseOf<'GET /api/clubs/:code'>;
    readonly daily: DailyView | null;
  }

  let { code }: { code: string } = $props();

  let heading = $state.raw<Shown['club']>();
  let game = $state.raw<{ matchId: string; day: string } | null>(null);
  let shown: Shown | undefined;

  async function fetchAll(): Promise<Shown> {
    const [club, daily] = await Promise.all([
      api('GET /api/clubs/:code', { params: { code } }),
      session.identify().then((player) => player && api('GET /api/daily')),
      guest.check(),
    ]);
    return { club, daily };
  }

  async function load(mayResume: boolean) {
    const before = shown;
    shown = await fetchAll().catch((error: unknown) => {
      // The page is polled, and one failure should not take it away.
      if (before && isTemporary(error)) return before;
      throw error;
    });
    const { club, daily } = shown;
    heading = club;
    if (mayResume && !before && 'table' in club && daily?.open && daily.ranked?.result === null)
      game = { matchId: daily.open, day: daily.day };
    return shown;
  }

  // The address is what people pass on, so it keeps up with a changed link. This is an effect so
  // that an answer which comes after the player has left cannot bring them back.
  $effect(() => {
    if (heading && heading.code !== code) goto(clubPath(heading.code), { replaceState: true });
  });

  async function play() {
    // The countdown runs from the request on, so friends' progress has to be loaded by then.
    await import('$lib/play/rivals/parts.ts');
    if (await mayStart('daily')) game = { ...(await api('POST /api/daily/runs')), day: today() };
  }

  function leave() {
    shown = undefined;
    game = null;
  }
</script>

<SoloPage
  page={{
    title: heading ? shownName(heading) : t.club.one,
    art: heading && emblemArt(heading),
    scene: SCENE,
    width: '58rem',
  }}
  game={game && { matchId: game.matchId, title: t.common.daily, place: placeOfDay(game.day) }}
  {load}
  onleave={leave}
>
  {#snippet children({ club, daily }, reload)}
    {#if 'table' in club && daily}
      <ClubPage {club} {daily} {reload} onplay={play} />
    {:else}
      <Invitation {club} onjoin={reload} />
    {/if}
  {/snippet}
  <!-- There is no result dialog. The game closes, and the page shows the result. -->
  {#snippet result()}<span {@attach leave}></span>{/snippet}
</SoloPage>
