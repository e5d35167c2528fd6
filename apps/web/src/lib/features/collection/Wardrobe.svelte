<!-- @component The looks, with the stars that open each. A tap wears one. -->
<script lang="ts">
  import { LOOKS, type Award, type Look, type LookKind } from '@raiders/protocol';
  import LookSwatch from '$lib/common/awards/LookSwatch.svelte';
  import { toastError } from '$lib/kit/errors.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Icon from '$lib/kit/Icon.svelte';
  import Meter from '$lib/kit/Meter.svelte';
  import { toast } from '$lib/kit/overlays.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';

  let { awards }: { awards: readonly Award[] } = $props();

  const KINDS = Object.keys(LOOKS) as LookKind[];

  const player = $derived(session.lastPlayer);
  const locked = $derived(
    awards
      .filter(({ name, earnedAt }) => name in t.collection.looks && !earnedAt)
      .sort((a, b) => a.goal - b.goal),
  );

  function wear(kind: LookKind, look: Look | undefined, lock: Award | undefined) {
    if (look && lock) return toast(t.collection.locked(t.collection.looks[look], lock.goal));
    sound.play('select');
    session.wear({ [kind]: look ?? null }).catch(toastError);
  }
</script>

{#if locked[0]}
  {const { goal, progress } = $derived(locked[0])}
  <Meter text={t.collection.nextAt(goal - progress)} value={progress} max={goal} />
{:else}
  <Meter text={t.collection.allOpen} value={1} max={1} />
{/if}
<div class="cards" style:gap="1.2rem">
  {#each KINDS as kind (kind)}
    <Panel title={t.collection.kinds[kind]} tone="night" tight>
      <ul>
        {#each [undefined, ...LOOKS[kind]] as look (look ?? kind)}
          {const lock = $derived(locked.find(({ name }) => name === look))}
          {const worn = $derived(player?.looks?.[kind] === look)}
          <li>
            <button
              class={['well', { lock }]}
              aria-pressed={worn}
              onclick={() => wear(kind, look, lock)}
            >
              {#if player}<LookSwatch {kind} name={look} {player} />{/if}
              {look ? t.collection.looks[look] : t.collection.plain[kind]}
              {#if lock}
                <small role="img" aria-label={t.collection.needs(lock.goal)}>
                  <Icon name="lock" />{lock.goal}<img src="/art/star.svg" alt="" />
                </small>
              {:else if worn}
                <small><Icon name="check" /></small>
              {/if}
            </button>
          </li>
        {/each}
      </ul>
    </Panel>
  {/each}
</div>
<p class="plaque centered">{t.collection.pitch}</p>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(5rem, 28%), 1fr));
    gap: 0.7rem 0.5rem;
  }
  button {
    position: relative;
    display: grid;
    align-content: flex-start;
    justify-items: center;
    gap: 0.3rem;
    width: 100%;
    height: 100%;
    padding: 0.9rem 0.1rem 0.4rem;
    border: 2px solid #0000;
    font-size: 0.8125rem;
    font-weight: 600;
    line-height: 1.2;
  }
  .lock {
    color: var(--muted);
  }
  .lock > :global(span) {
    opacity: 0.55;
  }
  [aria-pressed='true'] {
    border-color: var(--gold);
    background: #f2c14e22;
  }
  small {
    position: absolute;
    top: -0.55rem;
    right: -0.3rem;
    display: flex;
    align-items: center;
    gap: 0.15em;
    padding: 0.15em 0.45em;
    border: 1px solid var(--gold-deep);
    border-radius: 1em;
    background: var(--night-deep);
    color: var(--text);
    font-size: 0.8125rem;
  }
  [aria-pressed='true'] small {
    background: var(--gold);
    color: var(--ink);
  }
  img {
    width: 1.1em;
  }
</style>
