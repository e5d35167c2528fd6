<!-- @component A guest's way to choose the name that friends know them by. -->
<script lang="ts">
  import Form from '$lib/account/Form.svelte';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Field from '$lib/ui/Field.svelte';
  import { words } from './words.ts';

  const t = $derived(words.t.nickname);
  const chosen = $derived(session.player?.nickname ? session.player.name : '');
  let open = $state(false);
  let typed = $state('');

  function begin() {
    typed = chosen;
    open = true;
  }

  async function save() {
    await session.chooseNickname(typed);
    open = false;
  }
</script>

{#if session.player?.guest}
  <Button variant="secondary" size="small" icon="user" onclick={begin}>
    {chosen ? t.change : t.choose}
  </Button>
{/if}

{#if open}
  <Dialog title={t.choose} --width="23rem" onclose={() => (open = false)}>
    <Form action={t.save} submit={save}>
      {#snippet children(errors)}
        <Field
          label={t.label}
          hint={t.hint(i18n.t.common.guest)}
          error={errors.name}
          autocomplete="nickname"
          enterkeyhint="done"
          bind:value={typed}
        />
      {/snippet}
    </Form>
  </Dialog>
{/if}
