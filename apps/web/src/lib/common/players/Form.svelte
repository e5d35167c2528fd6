<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import Button from '$lib/kit/Button.svelte';
  import { codeOf, explain } from '$lib/kit/errors.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';

  interface Errors {
    name?: string;
    newPassword?: string;
    password?: string;
    form?: string;
  }

  interface Props {
    action: string;
    variant?: 'primary' | 'danger';
    size?: 'large';
    /** The player's own name, when the form does not ask for it. Password managers need it. */
    owner?: string;
    submit: () => Promise<unknown>;
    children: Snippet<[Errors]>;
  }

  let { action, variant, size, owner, submit, children }: Props = $props();

  let busy = $state(false);
  let failure = $state.raw<unknown>(null);

  const errors = $derived.by((): Errors => {
    if (!failure) return {};
    const code = codeOf(failure);
    const text = explain(failure);
    if (code.startsWith('name-') || code === 'club-name') return { name: text };
    if (code.startsWith('password-')) return { newPassword: text };
    if (code === 'wrong-password' && owner) return { password: t.forms.notYourPassword };
    return { form: text };
  });

  async function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const form = event.currentTarget;
    busy = true;
    failure = null;
    try {
      await submit();
    } catch (error) {
      failure = error;
      await tick();
      form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
    }
    busy = false;
  }
</script>

<form class="stack" method="post" novalidate {onsubmit}>
  {#if owner}<input hidden name="username" autocomplete="username" value={owner} />{/if}
  {@render children(errors)}
  {#if errors.form}<p class="well" role="alert">{errors.form}</p>{/if}
  <Button type="submit" {variant} {size} {busy}>{action}</Button>
</form>

<style>
  p {
    color: var(--bad);
    font-weight: 600;
  }
</style>
