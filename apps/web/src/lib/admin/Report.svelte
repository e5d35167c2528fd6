<!-- @component Lets any player report a name or a run to the moderators. -->
<script lang="ts">
  import en from '$lib/i18n/en/report.ts';
  import { i18n, screenWords } from '$lib/i18n/index.svelte.ts';
  import zh from '$lib/i18n/zh/report.ts';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { toast } from '$lib/ui/toast.svelte.ts';

  let { about }: { about: { name: string } | { runId: string } } = $props();

  const { t } = $derived(screenWords({ en, zh }));
  const { title, ask } = $derived('name' in about ? t.name : t.run);
  let asking = $state(false);

  async function send() {
    await session.ensurePlayer();
    await api('POST /api/reports', { body: about });
    asking = false;
    toast(t.sent);
  }
</script>

{#if 'name' in about}
  <Button variant="quiet" icon="flag" label={title} onclick={() => (asking = true)} />
{:else}
  <Button variant="quiet" size="small" icon="flag" onclick={() => (asking = true)}>{title}</Button>
{/if}

{#if asking}
  <Dialog {title} --width="22rem" onclose={() => (asking = false)}>
    <div class="stack centered">
      <p>{ask}</p>
      <Button variant="danger" icon="flag" onclick={send}>{t.send}</Button>
      <Button variant="secondary" onclick={() => (asking = false)}>{i18n.t.common.cancel}</Button>
    </div>
  </Dialog>
{/if}
