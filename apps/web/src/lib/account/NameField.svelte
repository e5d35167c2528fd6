<script lang="ts">
  import Field from '$lib/ui/Field.svelte';
  import { words } from './words.ts';

  interface Props {
    value: string;
    hint?: string;
    error?: string;
  }

  let { value = $bindable(), hint, error }: Props = $props();
</script>

<Field
  label={words.t.name}
  {hint}
  {error}
  name="username"
  autocomplete="username"
  required
  bind:value
/>
