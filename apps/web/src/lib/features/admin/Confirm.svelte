<!-- @component
  Confirms a moderator's action, performs it, and shows the recovery code if it made one.
-->
<script lang="ts">
  import type { Player } from '@raiders/engine';
  import type { Act } from '@raiders/protocol';
  import { shownName } from '$lib/common/players/names.ts';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { explain } from '$lib/kit/errors.ts';
  import Field from '$lib/kit/Field.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { toast } from '$lib/kit/overlays.svelte.ts';
  import { copyText } from '$lib/kit/share.ts';
  import { api } from '$lib/session/api.ts';

  interface Props {
    act: Act;
    words: keyof typeof t.admin.warnings;
    player: Player;
    onclose: () => void;
  }
  let { act, words, player, onclose }: Props = $props();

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
      toast(t.admin.done);
    } catch (error) {
      toast(explain(error, t.account.errors), 'error');
    }
    busy = false;
  }
</script>

<Dialog title={shownName(player)} --width="24rem" {onclose}>
  {#if code}
    <div class="stack centered">
      <code class="well secret" translate="no">{code}</code>
      <p>{t.admin.handOver}</p>
      <Button icon="copy" onclick={() => code && copyText(code)}>{t.common.copy}</Button>
    </div>
  {:else}
    <form class="stack centered" onsubmit={perform}>
      <p>{t.admin.warnings[words]}</p>
      {#if act.kind === 'rename'}<Field label={t.admin.newName} required bind:value={name} />{/if}
      <Button type="submit" {busy}>{t.admin.acts[words]}</Button>
    </form>
  {/if}
</Dialog>
