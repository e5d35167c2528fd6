<!-- @component Two players' score, their run of wins, and their history. -->
<script lang="ts">
  import { profilePath, type Rivalry } from '@raiders/protocol';
  import AddFriend from '$lib/common/friends/AddFriend.svelte';
  import ChallengeButton from '$lib/common/friends/ChallengeButton.svelte';
  import DuelButton from '$lib/common/friends/DuelButton.svelte';
  import Score from '$lib/common/friends/Score.svelte';
  import { describeHeadStart } from '$lib/common/friends/texts.ts';
  import Fetched from '$lib/common/page/Fetched.svelte';
  import Page from '$lib/common/page/Page.svelte';
  import { shownName } from '$lib/common/players/names.ts';
  import { formatAgo } from '$lib/kit/dates.ts';
  import { formatTime } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import Switch from '$lib/kit/Switch.svelte';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';

  let { name }: { name: string } = $props();
  /** A guest, who goes by `@` and an id, has no profile. */
  const back = $derived(name.startsWith('@') ? '/duel' : profilePath(name));
  /** Null until the player touches the switch. */
  let chosen = $state<boolean | null>(null);

  async function load() {
    // Read before the first `await`, so that another name loads afresh.
    const params = { name };
    await session.ensurePlayer();
    return api('GET /api/rivalries/:name', { params });
  }

  const timesOf = ({ timesMs }: Rivalry['history'][number]) =>
    timesMs.map((ms) => (ms === null ? '–' : formatTime(ms))).join(' · ');
</script>

<Page title={t.friends.rivalry} art="duel" scene="petra" {back} width="58rem">
  <Fetched {load}>
    {#snippet children({ rival, isFriend, mayDuel, headToHead, run, history, headStart, evenUp })}
      {const isEvened = $derived(chosen ?? evenUp ?? false)}
      <div class="columns">
        <Panel tone="night">
          <div class="stack centered">
            <Score {rival} {...headToHead} />
            {#if Math.abs(run) > 1}
              <p class="cluster run">
                <img src="/art/flame.svg" alt="" width="28" height="28" />
                {t.duel.inARow(run < 0 ? shownName(rival) : undefined, Math.abs(run))}
              </p>
            {:else if history.length === 0}
              <p>{t.duel.neverMet}</p>
            {/if}
            {#if headStart}
              <label class="row">
                <span>
                  <b>{t.friends.evenUp.yes}</b>
                  <small class="muted">{describeHeadStart(headStart, rival)}</small>
                </span>
                <Switch bind:checked={() => isEvened, (on) => (chosen = on)} />
              </label>
            {/if}
            {#if headStart && isEvened}
              <DuelButton friend={rival} size="large" evenUp>{t.duel.again}</DuelButton>
            {:else if isFriend}
              <ChallengeButton friend={rival} size="large" evenUp={headStart ? false : undefined} />
            {:else if mayDuel}
              <DuelButton friend={rival} size="large" evenUp={headStart ? false : undefined}>
                {t.modes.duel}
              </DuelButton>
            {:else if !rival.guest}
              <div class="cluster"><AddFriend player={rival} /></div>
            {/if}
          </div>
        </Panel>
        {#if history.length > 0}
          <Panel title={t.duel.history} tight>
            <ul class="rows" aria-label={t.duel.history}>
              {#each history as meeting (meeting.runId)}
                {const { duelId, runId, outcome, at } = $derived(meeting)}
                <li>
                  <a class="row" href={duelId ? `/duel/${duelId}` : `/replay/${runId}`}>
                    <img
                      src="/art/{duelId ? 'duel' : 'race'}.svg"
                      alt={t.modes[duelId ? 'duel' : 'race']}
                      width="36"
                      height="36"
                    />
                    <span>
                      <b class={outcome}>{t.duel.outcomes[outcome]}</b>
                      <small class="muted">{formatAgo(at)}</small>
                    </span>
                    {timesOf(meeting)}
                  </a>
                </li>
              {/each}
            </ul>
          </Panel>
        {/if}
      </div>
    {/snippet}
  </Fetched>
</Page>

<style>
  .run {
    gap: 0.3rem;
    font-weight: 700;
  }
  span {
    display: grid;
    flex: 1;
    line-height: 1.25;
    text-align: left;
  }
  a {
    font-variant-numeric: tabular-nums;
  }
  .won {
    color: var(--good);
  }
</style>
