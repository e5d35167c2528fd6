<script lang="ts">
  import { goto } from '$app/navigation';
  import Button from '$lib/kit/Button.svelte';
  import Field from '$lib/kit/Field.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { readCode, roomPath } from './paths.ts';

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
    label={t.race.code}
    placeholder={t.race.codeHint}
    error={wrong ? t.errors['bad-room-code'] : null}
    autocapitalize="characters"
    autocomplete="off"
    enterkeyhint="go"
    oninput={() => (wrong = false)}
    bind:value={typed}
  >
    <Button type="submit" variant="secondary">{t.race.join}</Button>
  </Field>
</form>
