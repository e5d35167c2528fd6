<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import Field from '$lib/ui/Field.svelte';
  import { PASSWORD_LENGTH } from '@raiders/protocol';
  import { words } from './words.ts';

  interface Props {
    label: string;
    kind: 'new-password' | 'current-password';
    value: string;
    error?: string;
  }

  let { label, kind, value = $bindable(), error }: Props = $props();

  const t = $derived(words.t);
  let shown = $state(false);
</script>

<Field
  {label}
  {error}
  hint={kind === 'new-password' ? t.passwordHint(PASSWORD_LENGTH.min) : undefined}
  type={shown ? 'text' : 'password'}
  name={kind}
  autocomplete={kind}
  required
  bind:value
>
  <Button
    variant="quiet"
    icon={shown ? 'eye-off' : 'eye'}
    label={shown ? t.hidePassword : t.showPassword}
    onclick={() => (shown = !shown)}
  />
</Field>
