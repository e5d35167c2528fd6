<!-- @component A round on the big screen: the leaders cross the desert, and no gem of the board shows. -->
<script lang="ts">
  import { formatDuration, type PartyView } from '@raiders/protocol';
  import { flip } from 'svelte/animate';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { nicknameOf } from '../party.svelte.ts';

  let { view, race }: { view: PartyView; race: NonNullable<PartyView['race']> } = $props();
</script>

<div class="round">
  <ol class="lanes" aria-label={t.party.caravan}>
    {#each view.leaders as one (one.id)}
      {const way = $derived(one.score / race.pairs)}
      <li animate:flip={{ duration: 600 }}>
        <div class={['rider', { past: way > 0.5 }]} style:--way={way}>
          <img src="/art/traveller.svg" alt="" />
          <b>{nicknameOf(one)}</b>
        </div>
        <img class="goal" src="/art/chest-{way === 1 ? 'open' : 'closed'}.svg" alt="" />
      </li>
    {/each}
  </ol>
  <aside>
    <h2>{t.party.finished(race.finished, race.racers)}</h2>
    <ol>
      {#each race.finishers as one (one.id)}
        <li animate:flip={{ duration: 400 }}>
          <b>{one.place}</b><span class="ellipsis">{nicknameOf(one)}</span>{formatDuration(
            one.finishedMs ?? 0,
          )}
        </li>
      {/each}
    </ol>
    <p>{t.party.linked(formatNumber(race.links))}</p>
  </aside>
</div>

<style>
  .round {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 13em;
    gap: 1em;
    height: 100%;
  }
  .lanes {
    display: flex;
    flex-direction: column;
    justify-content: center;
    height: 0;
    min-height: 100%;
  }
  .lanes li {
    position: relative;
    flex: 0 1 4em;
    margin: 0 2.6em 0 1.4em;
  }
  .lanes li::before {
    content: '';
    position: absolute;
    inset: auto -2.6em 0 -1.4em;
    height: 0.55em;
    border-radius: 1em;
    background: repeating-linear-gradient(90deg, #f3d08a 0 1.1em, #e2b566 1.1em 1.3em);
    box-shadow: 0 0.1em 0 #7a4a1c;
  }
  .rider {
    position: absolute;
    bottom: 0.15em;
    left: calc(var(--way) * (100% - 1.4em));
    translate: -50%;
    transition: left 1s linear;
  }
  .rider img {
    display: block;
    width: 2.8em;
  }
  .rider b {
    position: absolute;
    bottom: 0.5em;
    left: 100%;
    padding: 0 0.5em;
    border: 0.07em solid var(--gold);
    border-radius: 0.8em;
    background: var(--night);
    color: #fff;
    font-size: 1.1em;
    white-space: nowrap;
  }
  .past b {
    right: 100%;
    left: auto;
  }
  .goal {
    position: absolute;
    right: -2.4em;
    bottom: 0.2em;
    width: 2.2em;
  }
  aside {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: 0.6em;
    padding: 0.8em 0.6em;
    border: 0.08em solid var(--gold-deep);
    border-radius: 0.8em;
    background: #1b1440ee;
    text-align: center;
  }
  h2 {
    color: var(--gold);
    font-size: 1.15em;
  }
  aside li {
    display: flex;
    gap: 0.4em;
    margin-bottom: 0.35em;
    padding: 0.2em 0.5em;
    border-radius: 0.5em;
    background: var(--parchment);
    color: var(--ink);
    font-weight: 700;
    animation: pop-in 0.4s var(--spring);
  }
  aside li b {
    color: var(--red-deep);
  }
  span {
    flex: 1;
    text-align: start;
  }
  @media (orientation: portrait) {
    .round {
      grid-template: minmax(24em, 1fr) auto / minmax(0, 1fr);
    }
  }
</style>
