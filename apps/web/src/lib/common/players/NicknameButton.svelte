<!-- @component A guest's way to choose the name that friends know them by. -->
<script lang="ts">
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import Field from '$lib/kit/Field.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Form from './Form.svelte';

  /** With `brief`, a guest who has a nickname gets only an icon. */
  let { brief = false }: { brief?: boolean } = $props();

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

{#if brief && chosen}
  <Button variant="secondary" icon="edit" label={t.forms.nickname.change} onclick={begin} />
{:else if session.player?.guest}
  <Button variant="secondary" size="small" icon="edit" onclick={begin}>
    {chosen ? t.forms.nickname.change : t.forms.nickname.choose}
  </Button>
{/if}

{#if open}
  <Dialog title={t.forms.nickname.choose} --width="23rem" onclose={() => (open = false)}>
    <Form action={t.forms.nickname.save} submit={save}>
      {#snippet children(errors)}
        <Field
          label={t.forms.nickname.label}
          hint={t.forms.nickname.hint(t.common.guest)}
          error={errors.name}
          autocomplete="nickname"
          enterkeyhint="done"
          bind:value={typed}
        />
      {/snippet}
    </Form>
  </Dialog>
{/if}
