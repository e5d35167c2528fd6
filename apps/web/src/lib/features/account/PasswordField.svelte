<script lang="ts">
  import { PASSWORD_LENGTH } from '@raiders/protocol';
  import Button from '$lib/kit/Button.svelte';
  import Field from '$lib/kit/Field.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';

  interface Props {
    label: string;
    kind: 'new-password' | 'current-password';
    value: string;
    error?: string;
  }

  let { label, kind, value = $bindable(), error }: Props = $props();

  let shown = $state(false);
</script>

<Field
  {label}
  {error}
  hint={kind === 'new-password' ? t.account.passwordHint(PASSWORD_LENGTH.min) : undefined}
  type={shown ? 'text' : 'password'}
  name={kind}
  autocomplete={kind}
  required
  bind:value
>
  <Button
    variant="quiet"
    icon={shown ? 'eye-off' : 'eye'}
    label={shown ? t.account.hidePassword : t.account.showPassword}
    onclick={() => (shown = !shown)}
  />
</Field>
