<script lang="ts">
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { copyText } from '$lib/kit/share.ts';
  import { moveOn } from './forms.svelte.ts';

  interface Props {
    code: string;
    replaced?: boolean;
    onsaved?: () => unknown;
  }
  let { code, replaced = false, onsaved = moveOn }: Props = $props();
</script>

<!-- Takes the focus, since the form that had it is gone. -->
<div class="stack centered" tabindex="-1" {@attach (card) => card.focus()}>
  <img src="/art/scroll.svg" alt="" width="72" height="72" />
  <h2>{t.account.recoveryCode}</h2>
  <code class="well secret" translate="no">{code}</code>
  <p>{t.account.saveCode} {replaced ? t.account.codeReplaced : ''}</p>
  <Button variant="secondary" icon="copy" onclick={() => copyText(code)}>
    {t.common.copy}
  </Button>
  <Button icon="check" onclick={onsaved}>{t.account.saved}</Button>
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
  }
</style>
