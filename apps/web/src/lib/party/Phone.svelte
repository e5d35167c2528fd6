<!-- @component A party on a player's own phone: joining, each round, and where they stand. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { formatNumber } from '$lib/i18n/format.ts';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Idea from '$lib/journey/Idea.svelte';
  import Play from '$lib/play/Play.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { STAGES } from '@raiders/engine';
  import type { PartyView } from '@raiders/protocol';
  import Face from './Face.svelte';
  import JoinParty from './JoinParty.svelte';
  import { nicknameOf, partyPath, screenPath, type LiveParty } from './party.svelte.ts';
  import Place from './Place.svelte';
  import Podium from './Podium.svelte';
  import Table from './Table.svelte';
  import { words } from './words.ts';

  let { party, view }: { party: LiveParty; view: PartyView } = $props();

  const t = $derived(words.t);
  const { me, phase, round, settings } = $derived(view);
  const place = $derived(STAGES[round % STAGES.length]?.place ?? 'xian');
  const matchId = $derived(me && !me.removed ? me.matchId : null);
  const [firstStage] = STAGES;
</script>

{#if matchId}
  <Play {matchId} title={t.round(round, settings.rounds)} {place} onleave={() => goto('/')}>
    {#snippet hud()}<div class="chip"><Place {view} /></div>{/snippet}
    {#snippet result({ seats: [seat] })}
      <Dialog title={i18n.t.play.outcomes[seat?.result?.outcome ?? 'unfinished']} --width="21rem">
        <Notice art="traveller" text={t.waiting}><Place {view} /></Notice>
      </Dialog>
    {/snippet}
  </Play>
{:else}
  <Page title={t.named(view.code)} art="party" scene={place} width="27rem">
    {#if me?.removed}
      <Panel>
        <Notice art="compass" text={t.removed}>
          <Button href="/">{i18n.t.common.home}</Button>
        </Notice>
      </Panel>
    {:else if phase === 'podium'}
      <Panel tone="night">
        <div class="stack centered">
          {@render mine()}
          <div><Podium {view} /></div>
          {#if view.next}<Button href={partyPath(view.next)}>{t.toNext}</Button>{/if}
          <small class="muted">{t.kept}</small>
        </div>
      </Panel>
    {:else if !me}
      <Panel><JoinParty {party} {view} /></Panel>
    {:else if phase === 'break'}
      <Panel tone="night">
        <div class="stack centered">
          {@render mine()}
          <Table {view} />
          <p role="timer" class="muted">{t.nextIn(party.secondsLeft)}</p>
        </div>
      </Panel>
    {:else}
      <Panel title={t.youAreIn}>
        <div class="stack centered">
          <p class="me"><Face guest={me} />{nicknameOf(me)}</p>
          {#if firstStage}<Idea stage={firstStage} />{/if}
          <p role="status" class="well">
            {phase === 'lobby' ? t.watchScreen : round < settings.rounds ? t.nextRound : t.tooLate}
          </p>
          <small class="muted">{t.players(view.players)}</small>
        </div>
      </Panel>
    {/if}
    {#if view.hosting}<Button variant="secondary" href={screenPath(view.code)}>
        {t.toScreen}
      </Button>{/if}
  </Page>
{/if}

{#snippet mine()}
  {#if me?.standing}
    <div class="well" role="status">
      <Place {view} />
      {nicknameOf(me)} · {t.points(formatNumber(me.standing.score))}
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
