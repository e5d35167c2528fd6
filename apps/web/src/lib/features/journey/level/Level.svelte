<!-- @component One unlocked level: its intro, then its runs and their results. -->
<script lang="ts">
  import { bagOf, stageOf, type Level } from '@raiders/engine';
  import { openRunsOf, type CampaignView } from '@raiders/protocol';
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { mayStart } from '$lib/common/games/stakes.ts';
  import Failure from '$lib/common/page/Failure.svelte';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { relaxed } from '$lib/kit/settings.svelte.ts';
  import Play from '$lib/play/Play.svelte';
  import { api } from '$lib/session/api.ts';
  import { scheduleOfflineSetup } from '$lib/session/offline/start.ts';
  import { progressAt, starsAt } from '$lib/session/progress.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Intro from './Intro.svelte';

  interface Props {
    level: Level;
    campaign: CampaignView;
    refresh: () => Promise<void>;
  }
  let { level, campaign, refresh }: Props = $props();

  const title = $derived(`${t.common.level(level.number)} · ${t.story.titles[level.number]}`);
  const openRun = () =>
    openRunsOf(campaign).find((run) => run.level === level.number)?.matchId ?? null;
  const needsCoach = () => level.number === 1 && starsAt(campaign, level) === 0;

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

  const readBest = () => progressAt(campaign, level)?.bestTimeMs ?? null;
  /** The player's best time when the run began. */
  let bestMs = $state(untrack(readBest));
  let medals = $state.raw<typeof import('./medals.ts')>();
  $effect(() => {
    if (!coach)
      import('./medals.ts').then(
        (module) => (medals = module),
        () => {},
      );
  });

  async function start(withoutClock = relaxed.value) {
    const upright = matchMedia('(orientation: portrait) and (max-width: 600px)').matches;
    const body = { relaxed: withoutClock, upright };
    const online = async () =>
      (await mayStart('campaign'))
        ? api('POST /api/campaign/:level/runs', { params: { level: level.number }, body })
        : null;
    const begun = await (session.device?.startLevel(level.number, body, online) ?? online());
    if (!begun) return;
    ({ matchId, bag } = begun);
    scheduleOfflineSetup(3000);
    relaxed.value = withoutClock;
    coach = needsCoach();
    bestMs = readBest();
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

{#if matchId}
  <Play
    {matchId}
    follow={session.device?.followLevel}
    {title}
    {coach}
    playsOffline
    place={stageOf(level).place}
    {bag}
    onleave={() => goto('/campaign')}
    onsettled={() => Promise.allSettled([loadResult(), refresh()])}
  >
    {#snippet clockNote(game, now)}
      {#if medals}
        <medals.MedalClock times={medals.medalsOfLevel(level.number)} {bestMs} {game} {now} />
      {/if}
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
          <Result
            {level}
            {view}
            {campaign}
            beforeMs={bestMs}
            onagain={() => start()}
            onrejoin={rejoin}
          />
        {:catch error}
          <Dialog {title}><Failure {error} retry={() => location.reload()} /></Dialog>
        {/await}
      {/if}
    {/snippet}
  </Play>
{:else}
  <Intro {level} {title} {campaign} onplay={() => start()}>
    {#if medals}<medals.MedalRow
        times={medals.medalsOfLevel(level.number)}
        bestMs={readBest()}
      />{/if}
  </Intro>
{/if}
