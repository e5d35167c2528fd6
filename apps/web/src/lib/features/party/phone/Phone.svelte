<!-- @component A party on a player's own phone: joining, each round, and where they stand. -->
<script lang="ts">
  import { STAGES } from '@raiders/engine';
  import type { PartyView } from '@raiders/protocol';
  import { goto } from '$app/navigation';
  import CityDemo from '$lib/board/demos/CityDemo.svelte';
  import Page from '$lib/common/page/Page.svelte';
  import Form from '$lib/common/players/Form.svelte';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import Field from '$lib/kit/Field.svelte';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import Panel from '$lib/kit/Panel.svelte';
  import Play from '$lib/play/Play.svelte';
  import { session } from '$lib/session/session.svelte.ts';
  import Face from '../Face.svelte';
  import { nicknameOf, partyPath, screenPath, type LiveParty } from '../party.svelte.ts';
  import PartyTable from '../PartyTable.svelte';
  import Podium from '../Podium.svelte';
  import PartyPlace from './PartyPlace.svelte';

  let { party, view }: { party: LiveParty; view: PartyView } = $props();

  const { me, phase, round, settings } = $derived(view);
  const place = $derived(STAGES[round % STAGES.length]?.place ?? 'xian');
  const matchId = $derived(me && !me.removed ? me.matchId : null);
  const [firstStage] = STAGES;

  let nickname = $state(session.account?.name ?? '');
</script>

{#if matchId}
  <Play {matchId} title={t.party.round(round, settings.rounds)} {place} onleave={() => goto('/')}>
    {#snippet hud()}<div class="chip"><PartyPlace {view} /></div>{/snippet}
    {#snippet result({ seats: [seat] })}
      <Dialog title={t.play.outcomes[seat?.result?.outcome ?? 'unfinished']} --width="21rem">
        <Notice art="traveller" text={t.party.waiting}><PartyPlace {view} /></Notice>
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
        </div>
      </Panel>
    {:else if !me}
      <Panel>
        <Form action={t.party.join} submit={() => party.join(nickname)}>
          {#snippet children(errors)}
            {#if view.settings.generatedNames}
              <p class="centered">{t.party.willBeNamed}</p>
            {:else}
              <Field
                label={t.party.nickname}
                hint={t.party.nicknameHint}
                error={errors.name}
                autocomplete="nickname"
                autocapitalize="words"
                enterkeyhint="go"
                required
                bind:value={nickname}
              />
            {/if}
          {/snippet}
        </Form>
      </Panel>
    {:else if phase === 'break'}
      <Panel tone="night">
        <div class="stack centered">
          {@render mine()}
          <PartyTable {view} />
          <p role="timer" class="muted">{t.party.nextIn(party.secondsLeft)}</p>
        </div>
      </Panel>
    {:else}
      <Panel title={t.party.youAreIn}>
        <div class="stack centered">
          <p class="me"><Face member={me} />{nicknameOf(me)}</p>
          {#if firstStage}<CityDemo stage={firstStage} />{/if}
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
