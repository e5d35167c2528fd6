<script lang="ts">
  import Field from '$lib/kit/Field.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';

  interface Props {
    value: string;
    hint?: string;
    error?: string;
  }

  let { value = $bindable(), hint, error }: Props = $props();
</script>

<Field
  label={t.account.name}
  {hint}
  {error}
  name="username"
  autocomplete="username"
  required
  bind:value
/>
