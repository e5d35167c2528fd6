<script lang="ts">
  import { goto } from '$app/navigation';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Field from '$lib/ui/Field.svelte';
  import { readCode, roomPath } from './paths.ts';
  import { words } from './words.ts';

  const t = $derived(words.t);
  let typed = $state('');
  let wrong = $state(false);

  function join(event: SubmitEvent) {
    event.preventDefault();
    const code = readCode(typed);
    if (code) goto(roomPath(code));
    else wrong = true;
  }
</script>

<form onsubmit={join}>
  <Field
    label={t.code}
    hint={t.codeHint}
    error={wrong ? i18n.t.errors['bad-room-code'] : null}
    autocapitalize="characters"
    autocomplete="off"
    enterkeyhint="go"
    oninput={() => (wrong = false)}
    bind:value={typed}
  >
    <Button type="submit" variant="secondary">{t.join}</Button>
  </Field>
</form>
