<!-- @component Between two boards: what lies ahead, and the choice of a charm to meet it with. -->
<script lang="ts">
  import { BOARDS_PER_GUARDIAN, GUARDIAN_PRIZE_MS, planOfBoard, type Charm } from '@raiders/engine';
  import { RunResult, type ExpeditionView } from '@raiders/protocol';
  import { describeCharm, formatGain } from '$lib/common/expedition/texts.ts';
  import TileLesson from '$lib/common/expedition/TileLesson.svelte';
  import RunNote from '$lib/common/games/RunNote.svelte';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';
  import Charms from './Charms.svelte';
  import ExpeditionStats from './ExpeditionStats.svelte';

  interface Props {
    title: string;
    expedition: ExpeditionView;
    /** Of the board that has just been played. */
    result?: RunResult | null;
    ongo: (charm?: Charm) => Promise<void>;
    onleave: () => void;
  }
  let { title, expedition, result, ongo, onleave }: Props = $props();

  const { depth, offer, charms, relaxed } = $derived(expedition);
  const { place, guardian, teaches } = $derived(planOfBoard(depth + 1));
  const passed = $derived(depth % BOARDS_PER_GUARDIAN);
  let picked = $state<Charm>();
  const chosen = $derived(offer.find((charm) => charm === picked));
</script>

<Dialog {title} tone="night" --width="44rem">
  <div class="stack" style:--gap="0.65rem">
    <ExpeditionStats {expedition} />
    {#if result && !expedition.unranked}<RunNote {result} />{/if}
    {#if teaches}
      <TileLesson hazard={teaches} {relaxed} isNew />
    {:else if guardian}
      {const [name, twist] = $derived(t.quest.guardians[place])}
      <div class="guardian">
        <img src="/art/guardians/{place}.svg" alt="" />
        <p>
          <b>{name}</b>{twist}
          {place === 'cairo' ? t.expedition.bentOnly : t.quest.hits}<br />{t.expedition.prize(
            formatGain(GUARDIAN_PRIZE_MS, relaxed),
          )}
        </p>
      </div>
    {:else}
      <p class="road">
        {t.expedition.next(depth + 1, t.story.cities[place])}
        <span>
          {#each { length: BOARDS_PER_GUARDIAN - 1 }, stop (stop)}
            <i class={{ passed: stop < passed, next: stop === passed }}></i>
          {/each}
          <img src="/art/guardians/{place}.svg" alt="" />
        </span>
      </p>
    {/if}

    {#if offer.length > 0}
      <fieldset>
        <legend>{t.expedition.pick}</legend>
        <div class="offer">
          {#each offer as charm, index (charm)}
            {const { name, does } = $derived(describeCharm(charm, relaxed))}
            {const held = $derived(charms.filter((one) => one === charm).length)}
            <label class={['on-parchment', { chosen: charm === chosen }]} style:--index={index}>
              <input
                type="radio"
                name="charm"
                value={charm}
                bind:group={picked}
                onchange={() => sound.play('select')}
              />
              <img src="/art/charms/{charm}.svg" alt="" />
              <span>
                <b>{name}</b>
                {does}
                {#if held}<em>{t.expedition.again(held)}</em>{/if}
              </span>
            </label>
          {/each}
        </div>
      </fieldset>
    {/if}
    <div class="cluster actions">
      <Button variant="secondary" size="small" onclick={onleave}>{t.expedition.later}</Button>
      <Button icon="play" disabled={offer.length > 0 && !chosen} onclick={() => ongo(chosen)}>
        {t.expedition.goOn}
      </Button>
    </div>
    <small class="muted centered">{t.expedition.saved}</small>
    <Charms {expedition} />
  </div>
</Dialog>

<style>
  b {
    display: block;
    color: var(--accent);
    font: 700 1.05rem/1.3 var(--display);
  }
  .guardian {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.7rem;
    padding: 0.4rem 0.7rem;
    border: 1px solid var(--red);
    border-radius: var(--radius);
    background: linear-gradient(100deg, #7c1620, #7c162033);
    font-size: 0.9rem;
    line-height: 1.3;
  }
  .guardian img {
    flex: none;
    width: calc(5.5 * var(--snug));
    height: calc(5.5 * var(--snug));
    filter: drop-shadow(0 0 8px #ffc40099);
  }
  .road,
  .road span {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.6rem;
  }
  .road i {
    width: 0.8rem;
    height: 0.8rem;
    border: 2px solid var(--gold);
    border-radius: 50%;
  }
  .road .passed {
    background: var(--gold);
  }
  .road .next {
    outline: 2px solid #fff;
    outline-offset: 1px;
  }
  .road img {
    width: 2.2rem;
    height: 2.2rem;
  }
  /* Sticky, so that the buttons stay in view on a screen that scrolls. */
  .actions {
    position: sticky;
    bottom: calc(-1 * var(--snug));
    padding: 0.3rem 0 0.5rem;
    border-radius: var(--radius);
    background: var(--night);
    box-shadow: 0 0 8px 4px var(--night);
  }
  legend {
    margin: 0 auto 0.4rem;
    color: var(--gold-light);
    font: 700 1.1rem var(--display);
  }
  .offer {
    display: grid;
    gap: 0.5rem;
  }
  label {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.35rem 0.6rem;
    border: 3px solid var(--gold-deep);
    border-radius: var(--radius);
    background: linear-gradient(#fdf5e0, #f3e0b5);
    font-size: 0.875rem;
    line-height: 1.25;
    animation: pop-in 0.3s calc(var(--index) * 80ms) var(--spring) backwards;
    transition: scale 0.15s var(--spring);
  }
  .chosen {
    border-color: #fff;
    background: linear-gradient(#fff3c4, #fbd04e);
    box-shadow: 0 0 14px 3px #ffc400;
    scale: 1.03;
  }
  label img {
    flex: none;
    width: calc(3.4 * var(--snug));
    height: calc(3.4 * var(--snug));
  }
  em {
    display: block;
    color: var(--good);
    font-style: normal;
    font-weight: 700;
  }
  input {
    position: absolute;
    inset: -3px;
    width: calc(100% + 6px);
    height: calc(100% + 6px);
    margin: 0;
    border-radius: inherit;
    outline-color: #fff;
    appearance: none;
    cursor: pointer;
  }
  @media (min-width: 37rem) {
    .offer {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      gap: 0.8rem;
    }
  }
  @media (min-width: 37rem) and (min-height: 600px) {
    label {
      flex-direction: column;
      gap: 0.3rem;
      padding: 0.7rem;
      text-align: center;
    }
    label img {
      width: 4.5rem;
      height: 4.5rem;
    }
  }
  @media (forced-colors: active) {
    .chosen {
      outline: 4px solid Highlight;
    }
  }
</style>
