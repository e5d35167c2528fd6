<!-- @component Everybody with a medal, who step up third place first, and each round's winning replay. -->
<script lang="ts">
  import type { PartyView } from '@raiders/protocol';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Icon from '$lib/kit/Icon.svelte';
  import Face from './Face.svelte';
  import { nicknameOf } from './party.svelte.ts';

  let { view }: { view: PartyView } = $props();

  const steps = $derived(
    [1, 2, 3]
      .map((place) => ({ place, members: view.leaders.filter((one) => one.place === place) }))
      .filter(({ members }) => members.length > 0),
  );
</script>

<ol class="podium" aria-label={t.party.podium}>
  {#each steps as { place, members }, index (place)}
    <li
      style:order={[2, 1, 3][index]}
      style:--place={place}
      style:--turn={steps.length - 1 - index}
      style:flex-grow={members.length - 1}
    >
      <p class={{ shared: members.length > 1 }}>
        {#each members as one (one.id)}<span>
            <Face member={one} /><b>{nicknameOf(one)}</b>
          </span>{/each}
      </p>
      <div>
        <img src="/art/medal-{place}.svg" alt={t.play.place(place)} />{formatNumber(
          members[0]?.score ?? 0,
        )}
      </div>
    </li>
  {:else}<li><b>{t.party.nobodyScored}</b></li>
  {/each}
</ol>
<ul aria-label={t.party.winners}>
  {#each view.winners ?? [] as { round, runId, nickname } (round)}
    <li>
      {const text = $derived(t.party.roundWinner(round, nicknameOf({ nickname })))}
      {#if runId}
        <a href="/replay/{runId}"><Icon name="play" />{text}</a>
      {:else}
        <span>{text}</span>
      {/if}
    </li>
  {/each}
</ul>

<style>
  .podium {
    display: flex;
    align-items: flex-end;
    justify-content: center;
    gap: 0.3em;
  }
  .podium li {
    display: grid;
    flex: 0 1 33%;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    min-width: 0;
    text-align: center;
    animation: step-up 0.7s calc(0.3s + var(--turn) * 1.6s) var(--spring) backwards;
  }
  p {
    display: flex;
    flex-wrap: wrap-reverse;
    justify-content: center;
    gap: 0 0.2em;
    --face-size: 3.2em;
  }
  p span {
    display: grid;
    justify-items: center;
  }
  .shared {
    font-size: 0.8em;
    --face-size: 1.8em;
  }
  b {
    margin: 0.15em 0 0.25em;
    padding: 0.1em 0.5em;
    border-radius: 0.7em;
    background: var(--night);
    color: #fff;
    font-size: 0.9em;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .podium div {
    display: grid;
    align-content: flex-start;
    justify-items: center;
    width: 100%;
    height: calc(9em - var(--place) * 1.5em);
    border: 0.09em solid var(--gold-deep);
    border-radius: 0.6em 0.6em 0 0;
    background: linear-gradient(var(--gold-light) 0.3em, var(--gold) 0.35em, #d9a03a);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-weight: 800;
  }
  .podium div img {
    width: 2.2em;
    margin-top: 0.3em;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em;
    margin-top: 0.5em;
    font-size: max(0.5em, 0.875rem);
  }
  ul li > * {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-height: var(--touch);
    padding: 0.2em 0.9em;
    border: 2px solid var(--line);
    border-radius: 2em;
    background: var(--night);
    color: var(--parchment);
    text-decoration: none;
  }
  @keyframes step-up {
    from {
      opacity: 0;
      translate: 0 35%;
    }
  }
  :global(.calm) .podium li {
    animation: none;
  }
</style>
