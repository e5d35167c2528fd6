<!-- @component What an expedition is, in three pictures, and the way into one. -->
<script lang="ts">
  import { formatNumber } from '$lib/i18n/format.ts';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import type { ExpeditionView, MyExpeditions } from '@raiders/protocol';
  import Charms from './Charms.svelte';
  import Figures from './Figures.svelte';
  import { words } from './words.ts';

  interface Props extends Pick<MyExpeditions, 'unlocked' | 'best'> {
    /** The one of this kind that is under way. */
    expedition?: ExpeditionView;
    relaxed: boolean;
    /** Stands in for the choice of kind. */
    relaxedOnly?: string;
    onstart: () => unknown;
    onend: (expedition: ExpeditionView) => unknown;
  }
  let {
    unlocked,
    best,
    expedition,
    relaxed = $bindable(),
    relaxedOnly,
    onstart,
    onend,
  }: Props = $props();

  const t = $derived(words.t);
  const steps = $derived([
    relaxed ? ['charms/tea', t.steps.relaxedLink] : ['hourglass', t.steps.link],
    ['charms/lamp', t.steps.charm],
    ['guardians/samarkand', t.steps.guardian],
  ]);
</script>

<Panel>
  <div class="stack centered">
    <ol class="prose">
      {#each steps as [art, text] (art)}
        <li><img src="/art/{art}.svg" alt="" />{text}</li>
      {/each}
    </ol>
    {#if unlocked}
      {#if relaxedOnly}<p class="well">{relaxedOnly}</p>{:else}
        <Choice
          label={t.kind}
          hideLabel
          options={[
            { value: false, label: t.timed },
            { value: true, label: t.relaxed },
          ]}
          value={relaxed}
          onchange={(chosen) => (relaxed = chosen)}
        />
      {/if}
      {#if expedition}<Figures {expedition} />{/if}
      <Button size="large" icon="play" onclick={onstart}>
        {expedition ? t.resume(expedition.depth + 1) : t.setOut}
      </Button>
      {#if expedition}
        <Charms {expedition} />
        <Button variant="quiet" size="small" icon="flag" onclick={() => onend(expedition)}>
          {t.end}
        </Button>
      {/if}
      {#if relaxed && !relaxedOnly}
        <p class="muted">{t.unranked.relaxed}</p>
      {:else if best}
        <p class="muted">{t.best(best.depth, formatNumber(best.score))}</p>
      {/if}
    {:else}
      <p class="well">{t.locked}</p>
      <Button size="large" href="/campaign">{i18n.t.home.continue}</Button>
    {/if}
  </div>
</Panel>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.6rem;
    font-size: 0.875rem;
    font-weight: 700;
    line-height: 1.25;
  }
  img {
    display: block;
    width: calc(4.2 * var(--snug));
    height: calc(4.2 * var(--snug));
    margin: 0 auto 0.4rem;
  }
</style>
