<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import { copyText } from '$lib/ui/share.ts';
  import { moveOn } from './onward.ts';
  import { words } from './words.ts';

  interface Props {
    code: string;
    replaced?: boolean;
    onsaved?: () => unknown;
  }
  let { code, replaced = false, onsaved = moveOn }: Props = $props();

  const t = $derived(words.t);
</script>

<!-- The form that had the focus is gone. -->
<div class="stack centered" tabindex="-1" {@attach (card) => card.focus()}>
  <img src="/art/scroll.svg" alt="" width="72" height="72" />
  <h2>{t.recoveryCode}</h2>
  <code class="well" translate="no">{code}</code>
  <p>{t.saveCode} {replaced ? t.codeReplaced : ''}</p>
  <Button variant="secondary" icon="copy" onclick={() => copyText(code)}>
    {i18n.t.common.copy}
  </Button>
  <Button icon="check" onclick={onsaved}>{t.saved}</Button>
</div>

<style>
  div {
    outline: 0;
  }

  img {
    margin: 0 auto -0.5rem;
  }

  code {
    border: 2px dashed var(--gold-deep);
    font-size: 1.1rem;
    font-weight: 700;
    user-select: all;
  }
</style>
