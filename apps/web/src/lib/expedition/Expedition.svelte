<!-- @component The expedition's page, and in place of that the board that is being played. -->
<script lang="ts">
  import { planOfBoard, type Charm } from '@raiders/engine';
  import type { ExpeditionView, MyExpeditions } from '@raiders/protocol';
  import { untrack, type Snippet } from 'svelte';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { relaxed as prefersRelaxed } from '$lib/journey/relaxed.ts';
  import Leaders from '$lib/leaderboards/Leaders.svelte';
  import Play from '$lib/play/Play.svelte';
  import { api } from '$lib/session/api.ts';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Failure from '$lib/ui/Failure.svelte';
  import Fetched from '$lib/ui/Fetched.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { ask } from '$lib/ui/question.svelte.ts';
  import { Remembered } from '$lib/ui/remembered.svelte.ts';
  import Camp from './Camp.svelte';
  import Charms from './Charms.svelte';
  import Ending from './Ending.svelte';
  import Gain from './Gain.svelte';
  import Gate from './Gate.svelte';
  import Satchel from './Satchel.svelte';
  import type { Source } from './source.ts';
  import { words } from './words.ts';

  /** `children` go below the way in. */
  let { source, children: more }: { source: Source; children?: Snippet } = $props();

  const TOP_FEW = 5;
  const TILE_ART = ['ice', 'veil', 'lock', 'plate', 'key', 'fuse'];

  const t = $derived(words.t);
  /** The kind that was played last, so that a reload comes back to it. */
  const relaxed = untrack(() => source.relaxedOnly)
    ? { value: true }
    : new Remembered<boolean>('expedition-relaxed', prefersRelaxed.value);
  let mine = $state.raw<MyExpeditions>();
  /** The expedition as its board began. */
  let playing = $state.raw<ExpeditionView | null>(null);
  let camping = $state(false);
  /** The last board whose end `mine` has taken in. */
  let caughtUpWith = $state<string>();
  let failure = $state.raw<unknown>(null);
  let arriving = true;

  const current = $derived(
    mine?.expeditions.find((one) => !one.over && one.relaxed === relaxed.value),
  );

  async function refresh() {
    mine = await source.read();
    failure = null;
  }

  async function load() {
    await refresh();
    // Its clock may be running, so a reload goes straight back to it.
    if (arriving && current?.open) playing = current;
    arriving = false;
    if (source.relaxedOnly) return null;
    const query = { period: 'week', limit: TOP_FEW } as const;
    return api('GET /api/leaderboards/:board', { params: { board: 'expedition' }, query }).catch(
      () => null,
    );
  }

  async function goOn(charm?: Charm) {
    try {
      playing = (await source.goOn({ relaxed: relaxed.value, charm })) ?? playing;
      camping &&= !playing;
    } finally {
      // Not waited for, since the clock is running. A refusal means that another tab has moved on.
      void catchUp();
    }
  }

  async function end({ id, depth }: ExpeditionView) {
    const lines = [t.endStake(depth + 1)];
    if (!(await ask({ title: t.endTitle, lines, yes: t.endYes, no: t.endNo }))) return;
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

<svelte:head>
  {#each TILE_ART as tile (tile)}<link rel="prefetch" href="/art/tiles/{tile}.svg" />{/each}
</svelte:head>

{#if playing?.open}
  {const begun = $derived(playing)}
  {const leg = $derived(planOfBoard(begun.depth + 1))}
  {const where = $derived(
    leg.guardian ? t.guardians[leg.place][0] : i18n.t.story.places[leg.place].name,
  )}
  <Play
    matchId={playing.open}
    follow={source.follow}
    title="{t.board(begun.depth + 1)} · {where}"
    place={leg.place}
    onleave={leave}
    onsettled={({ id }) => catchUp(id)}
    playsOffline
  >
    {#snippet clockNote(game)}<Gain {game} />{/snippet}
    {#snippet hud()}<Satchel
        brief
        charms={begun.charms}
        guardian={leg.guardian ? leg.place : null}
      />{/snippet}
    {#snippet pauseMenu()}
      <Charms expedition={begun} />
      <Button variant="secondary" icon="flag" onclick={() => end(begun)}>{t.end}</Button>
    {/snippet}
    {#snippet result({ id, seats: [seat] })}
      {const now = $derived(mine?.expeditions.find((one) => one.id === begun.id))}
      {#if now?.over}
        <Ending
          expedition={now}
          isBest={mine?.best?.id === now.id}
          runId={seat?.runId}
          onagain={() => goOn()}
          onleave={leave}
        />
      {:else if now && caughtUpWith === id}
        {const cheer = $derived(leg.guardian ? t.beaten : t.cleared(begun.depth + 1))}
        <Camp
          title={now.depth > begun.depth ? cheer : t.camp}
          expedition={now}
          ongo={goOn}
          onleave={leave}
        />
      {:else if failure}
        <Dialog title={t.camp} onclose={leave}>
          <Failure error={failure} retry={() => catchUp(id)} />
        </Dialog>
      {/if}
    {/snippet}
  </Play>
{:else}
  <Page
    title={t.title}
    art="expedition"
    scene={planOfBoard((current?.depth ?? 0) + 1).place}
    back="/campaign"
    width={source.relaxedOnly ? '30rem' : '58rem'}
  >
    <Fetched {load}>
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
          {#if leaders}<Leaders title={t.thisWeek} {leaders} search="board=expedition" />{/if}
        </div>
        {@render more?.()}
      {/snippet}
    </Fetched>
    {#if camping && current}<Camp
        title={t.camp}
        expedition={current}
        ongo={goOn}
        onleave={leave}
      />{/if}
  </Page>
{/if}
