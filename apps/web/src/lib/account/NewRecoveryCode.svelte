<script lang="ts">
  import { api } from '$lib/session/api.ts';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Form from './Form.svelte';
  import PasswordField from './PasswordField.svelte';
  import RecoveryCode from './RecoveryCode.svelte';
  import { words } from './words.ts';

  let { owner, onclose }: { owner: string; onclose: () => void } = $props();

  const t = $derived(words.t);
  let password = $state('');
  let code = $state('');

  async function submit() {
    code = (await api('POST /api/me/recovery-code', { body: { password } })).recoveryCode;
  }
</script>

<!-- A stray tap must not put away a code that is shown only once. -->
<Dialog title={t.newCode} onclose={code ? undefined : onclose}>
  {#if code}
    <RecoveryCode {code} replaced onsaved={onclose} />
  {:else}
    <Form action={t.makeCode} {owner} {submit}>
      {#snippet children(errors)}
        <p>{t.newCodeNote}</p>
        <PasswordField
          label={t.password}
          kind="current-password"
          error={errors.password}
          bind:value={password}
        />
      {/snippet}
    </Form>
  {/if}
</Dialog>
