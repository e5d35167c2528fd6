<!-- @component The expedition's page, and in place of that the board that is being played. -->
<script lang="ts">
  import { planOfBoard, type Charm } from '@raiders/engine';
  import type { ExpeditionView, MyExpeditions } from '@raiders/protocol';
  import { untrack, type Snippet } from 'svelte';
  import Leaders from '$lib/common/leaderboards/Leaders.svelte';
  import { fetchLeaders } from '$lib/common/leaderboards/leaders.ts';
  import Failure from '$lib/common/page/Failure.svelte';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { ask } from '$lib/kit/overlays.svelte.ts';
  import { relaxed as prefersRelaxed } from '$lib/kit/settings.svelte.ts';
  import { StoredValue } from '$lib/kit/storage.svelte.ts';
  // Loaded now, so that a guardian's clock does not wait for it.
  import '$lib/play/quest/parts.ts';
  import TileArt from '$lib/play/quest/TileArt.svelte';
  import SoloPage from '$lib/play/solo/SoloPage.svelte';
  import Camp from './Camp.svelte';
  import CharmIcons from './CharmIcons.svelte';
  import Charms from './Charms.svelte';
  import ExpeditionResult from './ExpeditionResult.svelte';
  import Gain from './Gain.svelte';
  import Gate from './Gate.svelte';
  import type { ExpeditionSource } from './source.ts';

  /** `children` are shown below the start panel. */
  let { source, children: more }: { source: ExpeditionSource; children?: Snippet } = $props();

  /** Stored, so that a reload returns to the kind that was played last. */
  const relaxed = untrack(() => source.relaxedOnly)
    ? { value: true }
    : new StoredValue<boolean>('expedition-relaxed', prefersRelaxed.value);
  let mine = $state.raw<MyExpeditions>();
  /** The expedition being played, as it was when its current board began. */
  let playing = $state.raw<ExpeditionView | null>(null);
  let camping = $state(false);
  /** The id of the last finished match that `mine` includes. */
  let caughtUpWith = $state<string>();
  let failure = $state.raw<unknown>(null);

  const current = $derived(
    mine?.expeditions.find((one) => !one.over && one.relaxed === relaxed.value),
  );

  const plan = $derived(planOfBoard(((playing ?? current)?.depth ?? 0) + 1));
  const game = $derived.by(() => {
    if (!playing?.open) return null;
    const { guardian, place } = plan;
    const where = guardian ? t.quest.guardians[place][0] : t.story.cities[place];
    return {
      matchId: playing.open,
      title: `${t.expedition.board(playing.depth + 1)} · ${where}`,
      place,
    };
  });

  async function refresh() {
    mine = await source.read();
    failure = null;
  }

  async function load(mayResume: boolean) {
    await refresh();
    if (mayResume && current?.open) playing = current;
    return source.relaxedOnly
      ? null
      : fetchLeaders('expedition', { period: 'week' }).catch(() => null);
  }

  async function goOn(charm?: Charm) {
    try {
      playing = (await source.goOn({ relaxed: relaxed.value, charm })) ?? playing;
      camping &&= !playing;
    } finally {
      // Not awaited, since the clock is running. It also runs after a refusal, which means that
      // another tab has moved on.
      void catchUp();
    }
  }

  async function end({ id, depth }: ExpeditionView) {
    const lines = [t.expedition.endStake(depth + 1)];
    if (
      !(await ask({
        title: t.expedition.endTitle,
        lines,
        yes: t.expedition.endYes,
        no: t.expedition.endNo,
      }))
    )
      return;
    await source.end(id);
    await refresh();
  }

  const catchUp = (settledId?: string) =>
    refresh().then(
      () => (caughtUpWith = settledId ?? caughtUpWith),
      (error: unknown) => (failure = error),
    );

  function leave() {
    playing = null;
    camping = false;
  }
</script>

<TileArt />

<SoloPage
  page={{
    title: t.expedition.title,
    art: 'expedition',
    scene: plan.place,
    back: '/campaign',
    width: source.relaxedOnly ? '30rem' : '58rem',
  }}
  {game}
  {load}
  follow={source.follow}
  playsOffline
  onleave={leave}
  onsettled={({ id }) => catchUp(id)}
>
  {#snippet children(leaders)}
    <div class="columns">
      <Gate
        unlocked={mine?.unlocked ?? false}
        best={mine?.best ?? null}
        expedition={current}
        bind:relaxed={relaxed.value}
        relaxedOnly={source.relaxedOnly}
        onstart={() => (current && !current.open ? (camping = true) : goOn())}
        onend={end}
      />
      {#if leaders}<Leaders
          title={t.expedition.thisWeek}
          {leaders}
          search="board=expedition"
        />{/if}
    </div>
    {@render more?.()}
    {#if camping && current}
      <Camp title={t.expedition.camp} expedition={current} ongo={goOn} onleave={leave} />
    {/if}
  {/snippet}
  {#snippet clockNote(game)}<Gain {game} />{/snippet}
  {#snippet hud()}
    <CharmIcons brief charms={playing?.charms ?? []} />
  {/snippet}
  {#snippet pauseMenu()}
    {#if playing}
      {const begun = $derived(playing)}
      <Charms expedition={begun} />
      <Button variant="secondary" icon="flag" onclick={() => end(begun)}>{t.expedition.end}</Button>
    {/if}
  {/snippet}
  {#snippet result({ id, seats: [seat] })}
    {const now = $derived(mine?.expeditions.find((one) => one.id === playing?.id))}
    {#if now?.over}
      <ExpeditionResult
        expedition={now}
        isBest={mine?.best?.id === now.id}
        run={seat}
        onagain={() => goOn()}
        onleave={leave}
      />
    {:else if now && playing && caughtUpWith === id}
      {const cheer = $derived(
        plan.guardian ? t.expedition.beaten : t.expedition.cleared(playing.depth + 1),
      )}
      <Camp
        title={now.depth > playing.depth ? cheer : t.expedition.camp}
        expedition={now}
        result={seat?.result}
        ongo={goOn}
        onleave={leave}
      />
    {:else if failure}
      <Dialog title={t.expedition.camp} onclose={leave}>
        <Failure error={failure} retry={() => catchUp(id)} />
      </Dialog>
    {/if}
  {/snippet}
</SoloPage>
