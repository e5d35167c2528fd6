<!-- @component One unlocked level: its intro, then its runs and their results. -->
<script lang="ts">
  import { bagOf, stageOf } from '@raiders/engine';
  import { openRunsOf, type CampaignView } from '@raiders/protocol';
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { mayStart } from '$lib/common/games/stakes.ts';
  import Failure from '$lib/common/page/Failure.svelte';
  import Page from '$lib/common/page/Page.svelte';
  import Backdrop from '$lib/kit/Backdrop.svelte';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { relaxed } from '$lib/kit/settings.svelte.ts';
  import Play from '$lib/play/Play.svelte';
  import { api } from '$lib/session/api.ts';
  import { scheduleOfflineSetup } from '$lib/session/offline/start.ts';
  import { starsAt } from '$lib/session/progress.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import type * as Details from './details.ts';
  import Intro from './Intro.svelte';

  interface Props {
    number: number;
    campaign: CampaignView;
    refresh: () => Promise<void>;
  }
  let { number, campaign, refresh }: Props = $props();

  let details = $state.raw<typeof Details>();
  let failure = $state.raw<unknown>();
  const { place } = $derived(stageOf(number));
  const title = $derived(
    `${t.common.level(number)} · ${details?.titleOf(number) ?? t.story.opening.title}`,
  );
  const openRun = () => openRunsOf(campaign).find((run) => run.level === number)?.matchId ?? null;
  const needsCoach = () => number === 1 && starsAt(campaign, number) === 0;

  let matchId = $state(untrack(openRun));
  let coach = $state(untrack(needsCoach));
  /** True during a restart, so that the old run's result is not shown. */
  let restarting = $state(false);

  /** The player's props when the run began. */
  let bag = $state.raw(untrack(() => campaign.bag));
  $effect.pre(() => {
    const open = openRunsOf(campaign).find((run) => run.matchId === matchId);
    if (open) bag = bagOf((prop) => campaign.bag[prop] + open.used[prop]);
  });

  /** The player's progress when the run began. */
  let before = $state.raw(untrack(() => campaign));
  $effect(() => {
    if (!coach)
      import('./details.ts').then(
        (module) => (details = module),
        (error: unknown) => (failure = error),
      );
  });

  async function start(withoutClock = relaxed.value) {
    const body = { relaxed: withoutClock };
    const online = async () =>
      (await mayStart('campaign'))
        ? api('POST /api/campaign/:level/runs', { params: { level: number }, body })
        : null;
    const begun = await (session.device?.startLevel(number, withoutClock, online) ?? online());
    if (!begun) return;
    ({ matchId, bag } = begun);
    scheduleOfflineSetup(3000);
    relaxed.value = withoutClock;
    coach = needsCoach();
    before = campaign;
    await refresh();
  }

  function restart(withoutClock: boolean) {
    restarting = true;
    return start(withoutClock).finally(() => (restarting = false));
  }

  /** Loaded when a run is settled, since the server or the offline cache is reachable then. */
  const loadResult = () => import('../result/LevelResult.svelte');

  /** Goes to the run that another tab has open, or else back to the intro. */
  async function rejoin() {
    await refresh();
    matchId = openRun() === matchId ? null : openRun();
  }
</script>

{#if number > 1 && !details}
  {#if failure}
    <Page title={t.common.level(number)} scene={place} width="26rem">
      <Failure error={failure} retry={() => location.reload()} />
    </Page>
  {:else}
    <Backdrop scene={place} />
  {/if}
{:else if matchId}
  <Play
    {matchId}
    follow={session.device?.followLevel}
    {title}
    {coach}
    playsOffline
    {place}
    {bag}
    onleave={() => goto('/campaign')}
    onsettled={() => Promise.allSettled([loadResult(), refresh()])}
  >
    {#snippet clockNote(game, now)}
      {#if details}<details.Target {number} campaign={before} {game} {now} />{/if}
    {/snippet}
    {#snippet pauseMenu({ rules })}
      <Button variant="secondary" icon="restart" onclick={() => restart(rules.relaxed)}>
        {t.play.restart}
      </Button>
      <Button variant="secondary" icon="clock" onclick={() => restart(!rules.relaxed)}>
        {t.campaign[rules.relaxed ? 'restartTimed' : 'restartRelaxed']}
      </Button>
    {/snippet}
    {#snippet result(view)}
      {#if !restarting}
        {#await loadResult() then { default: Result }}
          <Result {number} {view} {campaign} {before} onagain={() => start()} onrejoin={rejoin} />
        {:catch error}
          <Dialog {title}><Failure {error} retry={() => location.reload()} /></Dialog>
        {/await}
      {/if}
    {/snippet}
  </Play>
{:else if details || coach || failure}
  <Intro {number} {title} {campaign} {details} onplay={() => start()} />
{:else}
  <Backdrop scene={place} />
{/if}
