<!-- @component
  Confirms a moderator's action, performs it, and shows the recovery code if it made one.
-->
<script lang="ts">
  import type { Act } from '@raiders/protocol';
  import Form from '$lib/common/players/Form.svelte';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import Field from '$lib/kit/Field.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { toast } from '$lib/kit/overlays.svelte.ts';
  import { copyText } from '$lib/kit/share.ts';
  import { api } from '$lib/session/api.ts';

  interface Props {
    act: Act;
    words: keyof typeof t.admin.warnings;
    title: string;
    onclose: () => void;
  }
  let { act, words, title, onclose }: Props = $props();

  let name = $state('');
  let code = $state<string>();

  async function perform() {
    const body = 'name' in act ? { ...act, name } : act;
    code = (await api('POST /api/admin/acts', { body })).recoveryCode;
    if (!code) onclose();
    toast(t.admin.done);
  }
</script>

<Dialog {title} --width="24rem" {onclose}>
  {#if code}
    <div class="stack centered">
      <code class="well secret" translate="no">{code}</code>
      <p>{t.admin.handOver}</p>
      <Button icon="copy" onclick={() => code && copyText(code)}>{t.common.copy}</Button>
    </div>
  {:else}
    <Form action={t.admin.acts[words]} submit={perform}>
      {#snippet children(errors)}
        <p class="centered">{t.admin.warnings[words]}</p>
        {#if 'name' in act}<Field
            label={t.admin.newName}
            error={errors.name}
            bind:value={name}
          />{/if}
      {/snippet}
    </Form>
  {/if}
</Dialog>
