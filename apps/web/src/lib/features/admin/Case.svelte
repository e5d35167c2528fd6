<!-- @component A name, a run or a club's name, the evidence, and what a moderator can do about it. -->
<script lang="ts">
  import type { Act, Case } from '@raiders/protocol';
  import { modeOf } from '$lib/common/games/modes.ts';
  import RunNote from '$lib/common/games/RunNote.svelte';
  import Fetched from '$lib/common/page/Fetched.svelte';
  import { shownName } from '$lib/common/players/names.ts';
  import PlayerLink from '$lib/common/players/PlayerLink.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { formatNumber, formatTime } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import { api } from '$lib/session/api.ts';
  import Confirm from './Confirm.svelte';
  import Viewer from './Viewer.svelte';

  let {
    player,
    reports,
    doubted,
    nicknames,
    formerNames,
    run,
    club,
    ondone,
  }: Case & { ondone: () => unknown } = $props();

  let watching = $state(false);
  let chosen = $state.raw<Act | null>(null);

  const longest = $derived(Math.max(1, ...(run?.gapsMs ?? [])));
  const alarms = $derived([
    run?.state && t.admin.states[run.state],
    reports && t.admin.reports(reports),
    player.banned && t.admin.banned,
  ]);
  const notes = $derived([
    ...(run?.signals ?? []).map((one) => t.admin.signals[one]),
    doubted && t.admin.doubted(shownName({ name: doubted })),
    ...nicknames.map((name) => t.admin.nickname(shownName({ name }))),
    ...formerNames.map((name) => t.admin.formerly(shownName({ name }))),
    player.moderator && t.admin.moderator,
  ]);

  /** A release lifts only a hold. On any other run it only closes the case. */
  const wordsOf = ({ kind }: Act) => (kind === 'release' && run?.state !== 'held' ? 'close' : kind);

  const acts = $derived.by(() => {
    if (club)
      return [
        { kind: 'dismiss-club', clubId: club.id },
        { kind: 'rename-club', clubId: club.id, name: '' },
      ] satisfies Act[];

    const playerId = player.id;
    const all: Act[] = [];
    if (run && (reports || run.state === 'held' || run.state === 'queued'))
      all.push({ kind: 'release', runId: run.id });
    if (run && run.state !== 'struck') all.push({ kind: 'strike', runId: run.id });
    if (!run && (reports || doubted)) all.push({ kind: 'dismiss', playerId });
    if (player.moderator) return all;
    if (nicknames.length > 0) all.push({ kind: 'replace-nicknames', playerId });
    if (formerNames.length > 0) all.push({ kind: 'free-names', playerId });
    if (!run || player.nickname) all.push({ kind: 'rename', playerId, name: '' });
    if (!run && !player.guest) all.push({ kind: 'recover', playerId });
    return [...all, { kind: player.banned ? 'unban' : 'ban', playerId } satisfies Act];
  });
</script>

<Panel tight>
  <article class="stack" style:--gap="0.6rem" aria-label={(club ?? player).name}>
    {#if club}<p class="lead" translate="no">{shownName(club)}</p>{/if}
    <PlayerLink {player}>
      {#if run}
        {modeOf(run.setup).name} · {formatTime(run.result.timeMs)} · {formatNumber(
          run.result.score.total,
        )}
      {:else if club}
        {t.club.owner} · {t.club.members(club.members)}
      {:else}
        {t.admin.theName}
      {/if}
    </PlayerLink>
    <p class="tags">
      {#each alarms.filter(Boolean) as tag (tag)}<b class="tag alarm">{tag}</b>{/each}
      {#each notes.filter(Boolean) as tag (tag)}<b class="tag">{tag}</b>{/each}
    </p>
    {#if run}
      <RunNote result={run.result} />
      <figure class="well">
        <div class="gaps">
          {#each run.gapsMs as gap, index (index)}<i style:height="{(100 * gap) / longest}%"
            ></i>{/each}
        </div>
        <figcaption class="muted">{t.admin.gaps((longest / 1000).toFixed(1))}</figcaption>
      </figure>
      {#if watching}
        <Fetched load={() => api('GET /api/replays/:id', { params: { id: run.id } })}>
          {#snippet children(replay)}<Viewer {...replay} />{/snippet}
        </Fetched>
      {/if}
    {/if}
    <div class="cluster" style:--gap="0.6rem 0.4rem">
      {#if run}
        <Button
          variant="quiet"
          size="small"
          aria-expanded={watching}
          onclick={() => (watching = !watching)}
        >
          {watching ? t.admin.hide : t.admin.watch}
        </Button>
      {/if}
      {#each acts as act (act.kind)}
        {const harsh = $derived(act.kind === 'ban' || act.kind === 'strike')}
        <Button
          variant={harsh ? 'danger' : 'secondary'}
          size="small"
          onclick={() => (chosen = act)}
        >
          {t.admin.acts[wordsOf(act)]}
        </Button>
      {/each}
    </div>
  </article>
</Panel>

{#if chosen}
  <Confirm
    act={chosen}
    words={wordsOf(chosen)}
    title={shownName(club ?? player)}
    onclose={() => ((chosen = null), ondone())}
  />
{/if}

<style>
  .tags {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  .alarm {
    background: #a31f24;
    color: #fff;
  }
  .gaps {
    display: flex;
    align-items: flex-end;
    gap: 1px;
    height: 3rem;
    forced-color-adjust: none;
  }
  i {
    flex: 1;
    border-radius: 2px 2px 0 0;
    background: var(--gold-deep);
  }
  figcaption {
    font-size: 0.8125rem;
    text-align: center;
  }
</style>
