<script lang="ts">
  import Page from '$lib/common/page/Page.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import LinkExample from './LinkExample.svelte';
  import Topics from './Topics.svelte';

  /** Each has two rubies, gem 1, which its caption is about. */
  const FIGURES = [
    ['straight', '2 3 5 6 \n 1 . . 1 \n 6 5 2 3'],
    ['oneTurn', '1 . . 2 \n 3 5 . 6 \n 2 6 1 3'],
    ['twoTurns', '1 . 3 2 \n 5 . 6 3 \n 2 . . 1'],
    ['ring', '1 3 5 1 \n 2 6 2 3 \n 5 3 6 5'],
    ['blocked', '2 3 5 6 \n 1 . # 1 \n 6 5 2 3'],
    ['thirdTurn', '2 3 6 5 \n 1 . 3 1 \n 5 . . .'],
  ] as const;
</script>

<Page title={t.guide.title} art="scroll" width="62rem">
  <div class="columns">
    <Panel title={t.guide.rule.title} tight>
      <div class="stack">
        <p class="centered">{t.guide.rule.text}</p>
        <div class="cards" style:--card="max(30%, 5.5rem)" style:gap="0.9rem 0.5rem">
          {#each FIGURES as [name, text] (name)}
            <LinkExample {text} caption={t.guide.rule[name]} />
          {/each}
        </div>
        <p class="centered muted">{t.guide.rule.deadEnd}</p>
        <Button size="large" icon="play" href="/campaign">{t.guide.start}</Button>
      </div>
    </Panel>
    <Panel title={t.guide.more} tone="night" tight><Topics /></Panel>
  </div>
</Page>
