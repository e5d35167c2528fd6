<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Field from '$lib/ui/Field.svelte';

  interface Props {
    value: string;
    hint?: string;
    error?: string;
  }

  let { value = $bindable(), hint, error }: Props = $props();
</script>

<Field
  label={i18n.t.account.name}
  {hint}
  {error}
  name="username"
  autocomplete="username"
  required
  bind:value
/>
