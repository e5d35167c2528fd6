<!-- @component A party on a player's own phone: joining, each round, and where they stand. -->
<script lang="ts">
  import { FINISH_BONUS, LINK_POINTS, STAGES } from '@raiders/engine';
  import type { PartyView } from '@raiders/protocol';
  import { goto } from '$app/navigation';
  import Demo from '$lib/board/demos/Demo.svelte';
  import Page from '$lib/common/page/Page.svelte';
  import ReportNickname from '$lib/common/players/ReportNickname.svelte';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import Panel from '$lib/kit/Panel.svelte';
  import Stats from '$lib/kit/Stats.svelte';
  import Play from '$lib/play/Play.svelte';
  import Face from '../Face.svelte';
  import { nicknameOf, partyPath, screenPath, type LiveParty } from '../party.svelte.ts';
  import PartyTable from '../PartyTable.svelte';
  import Podium from '../Podium.svelte';
  import NicknameForm from './NicknameForm.svelte';
  import PartyPlace from './PartyPlace.svelte';

  let { party, view }: { party: LiveParty; view: PartyView } = $props();

  const { me, phase, round, settings } = $derived(view);
  const place = $derived(STAGES[round % STAGES.length]?.place ?? 'xian');
  const matchId = $derived(me && !me.removed ? me.matchId : null);

  let isRenaming = $state(false);
</script>

{#if matchId}
  <Play {matchId} title={t.party.round(round, settings.rounds)} {place} onleave={() => goto('/')}>
    {#snippet hud()}<div class="chip"><PartyPlace {view} /></div>{/snippet}
    {#snippet result({ seats: [seat] })}
      <Dialog title={t.play.outcomes[seat?.result?.outcome ?? 'unfinished']} --width="21rem">
        {const linked = $derived(seat?.result?.score.total ?? 0)}
        {const earned = $derived(Math.max(linked, me?.standing?.gained ?? 0))}
        <div class="stack centered">
          <PartyPlace {view} />
          <Stats
            box="all"
            stats={[
              [t.play.sheet.links, formatNumber(linked)],
              [t.party.finishing, formatNumber(earned - linked)],
              [t.party.thisRound, formatNumber(earned)],
            ]}
          />
          <p role="status">{t.party.waiting}</p>
        </div>
      </Dialog>
    {/snippet}
  </Play>
{:else}
  <Page title={t.party.named(view.code)} art="party" scene={place} width="27rem">
    {#if me?.removed}
      <Panel>
        <Notice art="compass" text={t.party.removed}>
          <Button href="/">{t.common.home}</Button>
        </Notice>
      </Panel>
    {:else if phase === 'podium'}
      <Panel tone="night">
        <div class="stack centered">
          {@render mine()}
          <div><Podium {view} /></div>
          {#if view.next}<Button href={partyPath(view.next)}>{t.party.toNext}</Button>{/if}
          <small class="muted">{t.party.kept}</small>
          {@render report()}
        </div>
      </Panel>
    {:else if !me}
      <Panel>
        <NicknameForm {party} {view} />
      </Panel>
    {:else if phase === 'break'}
      <Panel tone="night">
        <div class="stack centered">
          {@render mine()}
          <PartyTable {view} />
          <p role="timer" class="muted">{t.party.nextIn(party.secondsLeft)}</p>
          {@render report()}
        </div>
      </Panel>
    {:else}
      <Panel title={t.party.youAreIn}>
        <div class="stack centered">
          <p class="me"><Face member={me} />{nicknameOf(me)}</p>
          {#if phase === 'lobby' && !settings.generatedNames}<Button
              variant="quiet"
              size="small"
              icon="user"
              onclick={() => (isRenaming = true)}
            >
              {t.forms.nickname.change}
            </Button>{/if}
          {#if phase === 'lobby' && view.hosting}
            <Button size="large" icon="play" onclick={() => party.act({ kind: 'start' })}>
              {t.party.start}
            </Button>
          {/if}
          <Demo />
          <p class="prose">
            {t.party.scoring(LINK_POINTS, FINISH_BONUS.last, formatNumber(FINISH_BONUS.first))}
          </p>
          <p role="status" class="well">
            {phase === 'lobby'
              ? t.party.watchScreen
              : round < settings.rounds
                ? t.party.nextRound
                : t.party.tooLate}
          </p>
          <small class="muted">{t.party.players(view.players)}</small>
        </div>
      </Panel>
    {/if}
    {#if view.hosting}<Button variant="secondary" href={screenPath(view.code)}>
        {t.party.toScreen}
      </Button>{/if}
  </Page>
{/if}

{#if isRenaming && phase === 'lobby'}
  <Dialog title={t.forms.nickname.change} --width="23rem" onclose={() => (isRenaming = false)}>
    <NicknameForm {party} {view} ondone={() => (isRenaming = false)} />
  </Dialog>
{/if}

{#snippet report()}
  {#if !view.settings.generatedNames}
    <div>
      <ReportNickname
        members={view.leaders.filter(({ id, bot }) => !bot && id !== view.me?.id)}
        nameOf={nicknameOf}
        send={(member) => party.report(member)}
      />
    </div>
  {/if}
{/snippet}

{#snippet mine()}
  {#if me?.standing}
    <div class="well" role="status">
      <PartyPlace {view} />
      {nicknameOf(me)} · {t.party.points(formatNumber(me.standing.score))}
    </div>
  {/if}
{/snippet}

<style>
  .chip {
    width: min(100%, 18em);
    padding: 0.1em 0.8em;
    border: 2px solid var(--gold-deep);
    border-radius: 1.2em;
    background: var(--night);
  }
  .me {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    color: var(--accent);
    font: 700 1.7rem/1.2 var(--display);
    overflow-wrap: anywhere;
  }
</style>
