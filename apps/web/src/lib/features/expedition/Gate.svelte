<!-- @component
  Explains the expedition in three pictures, with the button to start or resume one.
-->
<script lang="ts">
  import type { ExpeditionView, MyExpeditions } from '@raiders/protocol';
  import Button from '$lib/kit/Button.svelte';
  import Choice from '$lib/kit/Choice.svelte';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import Charms from './Charms.svelte';
  import ExpeditionStats from './ExpeditionStats.svelte';

  interface Props extends Pick<MyExpeditions, 'unlocked' | 'best'> {
    /** The unfinished expedition of the selected kind, if any. */
    expedition?: ExpeditionView;
    relaxed: boolean;
    /** A note to show in place of the choice between timed and relaxed. */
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

  const steps = $derived([
    relaxed
      ? ['charms/tea', t.expedition.steps.relaxedLink]
      : ['hourglass', t.expedition.steps.link],
    ['charms/lamp', t.expedition.steps.charm],
    ['guardians/samarkand', t.expedition.steps.guardian],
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
          label={t.expedition.kind}
          hideLabel
          options={[
            { value: false, label: t.expedition.timed },
            { value: true, label: t.expedition.relaxed },
          ]}
          value={relaxed}
          onchange={(chosen) => (relaxed = chosen)}
        />
      {/if}
      {#if expedition}<ExpeditionStats {expedition} />{/if}
      <Button size="large" icon="play" onclick={onstart}>
        {expedition ? t.expedition.resume(expedition.depth + 1) : t.expedition.setOut}
      </Button>
      {#if expedition}
        <Charms {expedition} />
        <Button variant="quiet" size="small" icon="flag" onclick={() => onend(expedition)}>
          {t.expedition.end}
        </Button>
      {/if}
      {#if relaxed && !relaxedOnly}
        <p class="muted">{t.expedition.unranked.relaxed}</p>
      {:else if best}
        <p class="muted">{t.expedition.best(best.depth, formatNumber(best.score))}</p>
      {/if}
    {:else}
      <p class="well">{t.expedition.locked}</p>
      <Button size="large" href="/campaign">{t.home.continue}</Button>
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
