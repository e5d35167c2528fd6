<!-- @component The looks, with the stars that open each. A tap wears one. -->
<script lang="ts">
  import { explain } from '$lib/i18n/index.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import { sound } from '$lib/sound/sound.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { toast } from '$lib/ui/toast.svelte.ts';
  import { LOOKS, type Award, type Look, type LookKind } from '@raiders/protocol';
  import Meter from './Meter.svelte';
  import Swatch from './Swatch.svelte';
  import { words } from './words.ts';

  let { awards }: { awards: readonly Award[] } = $props();

  const KINDS = Object.keys(LOOKS) as LookKind[];

  const t = $derived(words.t);
  const player = $derived(session.lastPlayer);
  const locked = $derived(
    awards
      .filter(({ name, earnedAt }) => name in t.looks && !earnedAt)
      .sort((a, b) => a.goal - b.goal),
  );

  function wear(kind: LookKind, look: Look | undefined, lock: Award | undefined) {
    if (look && lock) return toast(t.locked(t.looks[look], lock.goal));
    sound.play('select');
    session.wear({ [kind]: look ?? null }).catch((error) => toast(explain(error), 'error'));
  }
</script>

{#if locked[0]}
  {const { goal, progress } = $derived(locked[0])}
  <Meter text={t.nextAt(goal - progress)} value={progress} max={goal} />
{:else}
  <Meter text={t.allOpen} value={1} max={1} />
{/if}
<div class="cases">
  {#each KINDS as kind (kind)}
    <Panel title={t.kinds[kind]} tone="night" tight>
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
              {#if player}<Swatch {kind} name={look} {player} />{/if}
              {look ? t.looks[look] : t.plain[kind]}
              {#if lock}
                <small role="img" aria-label={t.needs(lock.goal)}>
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
<p class="centered">{t.pitch}</p>

<style>
  .cases {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 1.2rem;
  }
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
  p {
    justify-self: center;
    padding: 0.4rem 1rem;
    border-radius: var(--radius);
    background: #0f0a28cc;
  }
</style>
