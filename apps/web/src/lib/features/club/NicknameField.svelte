<!-- @component Asks a guest for their name in a club. An account has one. -->
<script lang="ts">
  import Field from '$lib/kit/Field.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';

  let { value = $bindable(), error }: { value: string; error?: string } = $props();
</script>

{#if !session.account}
  <Field
    label={t.club.yourName}
    error={error === t.forms.errors['name-taken'] ? t.club.nameTaken : error}
    autocomplete="nickname"
    autocapitalize="words"
    enterkeyhint="go"
    bind:value
  />
{/if}
