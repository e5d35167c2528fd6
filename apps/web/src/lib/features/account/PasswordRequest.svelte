<!-- @component A new password that is waiting to take effect. -->
<script lang="ts">
  import type { DevicesView } from '@raiders/protocol';
  import { deviceName } from '$lib/common/players/devices.ts';
  import Button from '$lib/kit/Button.svelte';
  import { formatMoment } from '$lib/kit/dates.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import { toast } from '$lib/kit/overlays.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import { api } from '$lib/session/api.ts';

  let { view, reload }: { view: DevicesView; reload: () => Promise<void> } = $props();
  const { devices, passwordRequest } = $derived(view);
  const asker = $derived(devices.find(({ id }) => id === passwordRequest?.deviceId));

  async function cancel() {
    await api('DELETE /api/me/password-request');
    toast(t.account.request.cancelled);
    await reload();
  }
</script>

{#if passwordRequest && asker}
  {const due = $derived(formatMoment(passwordRequest.dueAt))}
  <Panel>
    <Notice
      art="hourglass"
      text={asker.isThis
        ? t.account.request.mine(due)
        : t.account.request.theirs(deviceName(asker), due)}
    >
      {#if !devices[0]?.newUntil}
        <Button variant={asker.isThis ? 'secondary' : 'danger'} onclick={cancel}>
          {t.account.request.cancel}
        </Button>
      {/if}
    </Notice>
  </Panel>
{/if}
