<!-- @component Says what an act will do, does it, and shows any recovery code that it made. -->
<script lang="ts">
  import { words as accountWords } from '$lib/account/words.ts';
  import { explain, i18n } from '$lib/i18n/index.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Field from '$lib/ui/Field.svelte';
  import { shownName } from '$lib/ui/names.ts';
  import { copyText } from '$lib/ui/share.ts';
  import { toast } from '$lib/ui/toast.svelte.ts';
  import type { Player } from '@raiders/engine';
  import type { Act } from '@raiders/protocol';
  import { words } from './words.ts';

  let { act, player, onclose }: { act: Act; player: Player; onclose: () => void } = $props();

  const t = $derived(words.t);
  let name = $state('');
  let busy = $state(false);
  let code = $state<string>();

  async function perform(event: SubmitEvent) {
    event.preventDefault();
    busy = true;
    try {
      const body = act.kind === 'rename' ? { ...act, name } : act;
      code = (await api('POST /api/admin/acts', { body })).recoveryCode;
      if (!code) onclose();
      toast(t.done);
    } catch (error) {
      toast(explain(error, accountWords.t.errors), 'error');
    }
    busy = false;
  }
</script>

<Dialog title={shownName(player)} --width="24rem" {onclose}>
  {#if code}
    <div class="stack centered">
      <code class="well" translate="no">{code}</code>
      <p>{t.handOver}</p>
      <Button icon="copy" onclick={() => code && copyText(code)}>{i18n.t.common.copy}</Button>
    </div>
  {:else}
    <form class="stack centered" onsubmit={perform}>
      <p>{t.warnings[act.kind]}</p>
      {#if act.kind === 'rename'}<Field label={t.newName} required bind:value={name} />{/if}
      <Button type="submit" {busy}>{t.acts[act.kind]}</Button>
    </form>
  {/if}
</Dialog>

<style>
  code {
    font-size: 1.1rem;
    font-weight: 700;
    user-select: all;
  }
</style>
