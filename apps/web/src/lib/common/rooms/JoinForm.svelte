<script lang="ts">
  import { goto } from '$app/navigation';
  import Button from '$lib/kit/Button.svelte';
  import Field from '$lib/kit/Field.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { pathOfCode } from './paths.ts';

  let typed = $state('');
  let wrong = $state(false);

  function join(event: SubmitEvent) {
    event.preventDefault();
    const path = pathOfCode(typed);
    if (path) goto(path);
    else wrong = true;
  }
</script>

<form onsubmit={join}>
  <Field
    label={t.invite.code}
    placeholder={t.invite.codeHint}
    error={wrong ? t.invite.badCode : null}
    autocapitalize="characters"
    autocomplete="off"
    enterkeyhint="go"
    oninput={() => (wrong = false)}
    bind:value={typed}
  >
    <Button type="submit" variant="secondary">{t.invite.join}</Button>
  </Field>
</form>
