<!-- @component Where the player is signed in, with the ways to add a device and to sign one out. -->
<script lang="ts">
  import type { Player } from '@raiders/engine';
  import type { DeviceView } from '@raiders/protocol';
  import { keepFresh } from '$lib/common/news/refresh.svelte.ts';
  import { deviceName } from '$lib/common/players/devices.ts';
  import ToBrowser from '$lib/common/players/ToBrowser.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { formatAgo, formatDate } from '$lib/kit/dates.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { ask } from '$lib/kit/overlays.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import AddDevice from './AddDevice.svelte';
  import { signOut } from './forms.svelte.ts';
  import PasswordDialog from './PasswordDialog.svelte';

  interface Props {
    player: Player;
    devices: DeviceView[];
    reload: () => Promise<void>;
  }

  let { player, devices, reload }: Props = $props();

  const SHOWN_AT_FIRST = 4;

  let dialog = $state<'add' | 'unlock' | null>(null);
  let showsAll = $state(false);
  const newUntil = $derived(devices[0]?.newUntil);

  /** A guest's only device is the only way to their progress. */
  const maySignOut = ({ isThis }: DeviceView) =>
    isThis ? !player.guest || devices.length > 1 : !newUntil;

  const confirm = (line: string) =>
    ask({ title: t.devices.sure, lines: [line], yes: t.account.signOut, no: t.common.cancel });

  async function remove(device: DeviceView) {
    if (device.isThis) {
      if (!player.guest || (await confirm(t.devices.signOutGuest))) await signOut();
    } else if (await confirm(t.devices.signOutOther(deviceName(device)))) {
      await api('DELETE /api/me/devices/:id', { params: { id: device.id } });
      await reload();
    }
  }

  function close() {
    dialog = null;
    void reload();
  }

  keepFresh(() => reload());
</script>

<div class="stack">
  <ul class="rows" aria-label={t.devices.title}>
    {#each showsAll ? devices : devices.slice(0, SHOWN_AT_FIRST) as device (device.id)}
      {const { kind, isThis, usedAt } = $derived(device)}
      <li class="row">
        <img
          src="/art/devices/{kind === 'unknown' ? 'both' : kind}.svg"
          alt={kind === 'unknown' ? '' : t.devices.kinds[kind]}
          width="40"
          height="40"
        />
        <span>
          <b>{deviceName(device)}</b>
          <small class="muted">
            {isThis ? t.devices.thisOne : t.devices.used(formatAgo(usedAt))}
          </small>
        </span>
        {#if maySignOut(device)}
          <Button
            variant="secondary"
            size="small"
            label={isThis ? undefined : t.devices.signOut(deviceName(device))}
            onclick={() => remove(device)}
          >
            {t.account.signOut}
          </Button>
        {/if}
      </li>
    {/each}
  </ul>
  {#if !showsAll && devices.length > SHOWN_AT_FIRST}
    <Button variant="quiet" size="small" onclick={() => (showsAll = true)}>
      {t.devices.showAll(devices.length)}
    </Button>
  {/if}
  {#if newUntil}
    <p class="muted">{t.devices[player.guest ? 'isNewGuest' : 'isNew'](formatDate(newUntil))}</p>
    {#if !player.guest}
      <Button variant="secondary" icon="lock" onclick={() => (dialog = 'unlock')}>
        {t.devices.unlock}
      </Button>
    {/if}
  {:else}
    <Button
      variant={player.guest ? 'secondary' : 'primary'}
      icon="plus"
      onclick={() => (dialog = 'add')}
    >
      {t.devices.add}
    </Button>
    <ToBrowser />
    {#if !player.guest && devices.length > 1}
      <Button variant="quiet" size="small" onclick={() => signOut({ everywhere: true })}>
        {t.account.signOutEverywhere}
      </Button>
    {/if}
  {/if}
  {#if player.guest}
    <Button variant="quiet" size="small" href="/handover?next=/account">
      {t.returning.byDevice}
    </Button>
  {/if}
</div>

{#if dialog === 'add'}
  <AddDevice onclose={close} />
{:else if dialog === 'unlock'}
  <PasswordDialog purpose="unlock" owner={player} onclose={close} />
{/if}

<style>
  span {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.25;
  }
  li > :global(.button) {
    flex: none;
  }
</style>
