<!-- @component A club as its members see it: today, the week's table, and past champions. -->
<script lang="ts">
  import { clubInvitation, clubPath, type ClubView, type DailyView } from '@raiders/protocol';
  import { keepFresh } from '$lib/common/news/refresh.svelte.ts';
  import AlreadyPlay from '$lib/common/players/AlreadyPlay.svelte';
  import { isMe } from '$lib/common/players/me.ts';
  import Invite from '$lib/common/rooms/Invite.svelte';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { addDays } from '$lib/kit/dates.ts';
  import { i18n, t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import Champion from './Champion.svelte';
  import Champions from './Champions.svelte';
  import { namesIn } from './club.ts';
  import ClubMenu from './ClubMenu.svelte';
  import Member from './Member.svelte';
  import RaceButton from './RaceButton.svelte';
  import Table from './Table.svelte';
  import Today from './Today.svelte';

  interface Props {
    club: ClubView;
    daily: DailyView;
    reload: () => Promise<void>;
    onplay: () => Promise<void>;
  }

  let { club, daily, reload, onplay }: Props = $props();

  /** Polled, since a member's try sends no news. A larger club polls less often, to limit the load. */
  const REFRESH_MS = { least: 5000, perMember: 150 };
  /** Last week's champion stays above the table until Tuesday is over. */
  const HONOURED_DAYS = 2;

  const nameOf = $derived(namesIn(club));
  const isAlone = $derived(club.members < 2);
  const isFresh = $derived(
    club.today < HONOURED_DAYS && club.champions[0]?.week === addDays(club.week, -7),
  );
  let isInviting = $state(false);
  let pickedId = $state<string>();
  const picked = $derived(club.table.find(({ player }) => player.id === pickedId));

  keepFresh(
    () => reload(),
    () => Math.max(REFRESH_MS.least, REFRESH_MS.perMember * club.members),
  );
</script>

{#snippet invite()}
  <div class="stack">
    <p class="centered">{t.club.inviteNote}</p>
    <Invite
      code={club.code}
      path={clubPath(club.code)}
      line={clubInvitation(club.name)[i18n.language]}
      hosting={isMe(club.owner)}
      variant="primary"
    />
  </div>
{/snippet}

<div class="layout">
  <div class="stack today">
    {#if isAlone}<Panel title={t.club.inviteTitle}>{@render invite()}</Panel>
    {:else}
      <Today {club} {daily} {nameOf} {onplay} />
      {#if isFresh}<Panel tone="night" tight><Champion {club} {nameOf} /></Panel>{/if}
    {/if}
  </div>
  <div class="stack table">
    {#if isAlone}
      <Today {club} {daily} {nameOf} {onplay} variant="secondary" />
    {:else}
      <Table {club} {nameOf} onpick={({ player }) => (pickedId = player.id)} />
    {/if}
  </div>
  <div class="stack rest">
    <div class="cluster" style:--gap="0.5rem">
      {#if !isAlone}
        <RaceButton {club} />
        <Button variant="secondary" icon="plus" onclick={() => (isInviting = true)}>
          {t.club.invite}
        </Button>
      {/if}
      <ClubMenu {club} {reload} />
      <AlreadyPlay />
    </div>
    <Champions {club} {nameOf} withLatest={!isFresh} />
  </div>
</div>

{#if isInviting}
  <Dialog title={t.club.inviteTitle} --width="26rem" onclose={() => (isInviting = false)}>
    {@render invite()}
  </Dialog>
{/if}
{#if picked}
  <Member
    {club}
    row={picked}
    name={nameOf(picked.player)}
    {reload}
    onclose={() => (pickedId = undefined)}
  />
{/if}

<style>
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1.1rem;
  }
  @media (min-width: 46rem) {
    .layout {
      grid-template: 'today table' auto 'rest table' 1fr / minmax(0, 1fr) minmax(0, 1.1fr);
    }
    .today {
      grid-area: today;
    }
    .table {
      grid-area: table;
    }
    .rest {
      grid-area: rest;
    }
  }
</style>
