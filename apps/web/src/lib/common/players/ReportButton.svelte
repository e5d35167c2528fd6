<!-- @component Lets any player report a name, a club's name or a run to the moderators. -->
<script lang="ts">
  import type { RequestOf } from '@raiders/protocol';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { toast } from '$lib/kit/overlays.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';

  let { about }: { about: RequestOf<'POST /api/reports'>['body'] } = $props();

  const { title, ask } = $derived(
    t.report['runId' in about ? 'run' : 'club' in about ? 'club' : 'name'],
  );
  let asking = $state(false);

  async function send() {
    await session.ensurePlayer();
    await api('POST /api/reports', { body: about });
    asking = false;
    toast(t.report.sent);
  }
</script>

{#if !('runId' in about)}
  <Button variant="quiet" icon="flag" label={title} onclick={() => (asking = true)} />
{:else}
  <Button variant="quiet" size="small" icon="flag" onclick={() => (asking = true)}>{title}</Button>
{/if}

{#if asking}
  <Dialog {title} --width="22rem" onclose={() => (asking = false)}>
    <div class="stack centered">
      <p>{ask}</p>
      <Button variant="danger" icon="flag" onclick={send}>{t.report.send}</Button>
      <Button variant="secondary" onclick={() => (asking = false)}>{t.common.cancel}</Button>
    </div>
  </Dialog>
{/if}
