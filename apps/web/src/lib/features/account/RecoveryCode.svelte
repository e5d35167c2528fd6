<!-- @component Shows the recovery code that has just been made, until the player has saved it. -->
<script lang="ts">
  import { drawPicture, GOLD, LIGHT, PALE } from '$lib/common/pictures/draw.ts';
  import Picture from '$lib/common/pictures/Picture.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { copyText } from '$lib/kit/share.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import { unsavedCode } from './recovery.svelte.ts';

  let { heading = true, onsaved }: { heading?: boolean; onsaved?: () => unknown } = $props();

  const code = $derived(unsavedCode.value);
  const name = $derived(session.account?.name ?? '');

  const draw = () =>
    drawPicture({ scene: 'xian', art: 'key', path: '/recover' }, (pen) => {
      pen.write(name, 430, 76, LIGHT);
      pen.write(t.account.recoveryCode, 550, 44, PALE);
      pen.box('#0f0a28', 110, 590, 860, 130);
      pen.write(code, 674, 52, GOLD);
      pen.write(t.account.pictureNote, 820, 38, PALE);
    });

  function saved() {
    unsavedCode.forget();
    onsaved?.();
  }
</script>

<!-- Takes the focus, since the form that had it is gone. -->
<div class="stack centered" tabindex="-1" {@attach (card) => card.focus()}>
  <img src="/art/key.svg" alt="" width="72" height="72" />
  {#if heading}<h2>{t.account.recoveryCode}</h2>{/if}
  <code class="well secret" translate="no">{code}</code>
  <p>{t.account.saveCode} {unsavedCode.replaces ? t.account.codeReplaced : ''}</p>
  <div class="cluster">
    <Picture
      name="treasure-raiders-recovery"
      text="{t.account.recoveryCode}: {name}"
      hint={t.account.pictureHint}
      title={t.account.picture}
      {draw}
    />
    <Button variant="secondary" icon="copy" onclick={() => copyText(code)}>{t.common.copy}</Button>
  </div>
  <Button icon="check" onclick={saved}>{t.account.saved}</Button>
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
