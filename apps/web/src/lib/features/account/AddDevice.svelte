<!-- @component Shows a code that signs another device in, until it is used or runs out. -->
<script lang="ts">
  import { formatDuration } from '@raiders/protocol';
  import { news } from '$lib/common/news/news.svelte.ts';
  import Fetched from '$lib/common/page/Fetched.svelte';
  import { deviceName } from '$lib/common/players/devices.ts';
  import { LiveInvite } from '$lib/common/rooms/invite.svelte.ts';
  import { keepAwake } from '$lib/kit/awake.svelte.ts';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import Qr from '$lib/kit/Qr.svelte';
  import { copyText } from '$lib/kit/share.ts';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import { formatCode } from './handover.ts';

  let { onclose }: { onclose: () => void } = $props();

  /** On the server's own computer, this is an address that a phone can reach. */
  const address = new LiveInvite(() => '/handover');
  const arrivals = () => news.items?.filter(({ kind }) => kind === 'new-device') ?? [];
  /** The ids of the news from before the code was made, to tell a new device from an earlier one. */
  let before = $state.raw<(number | undefined)[]>();
  const arrival = $derived(before && arrivals().find(({ id }) => !before?.includes(id)));
  let now = $state(Date.now());

  async function load() {
    // Send pending moves first, so that the other device finds them.
    await session.ensurePlayer();
    const { code, expiresInMs } = await api('POST /api/me/handovers');
    before = (news.items ?? (await api('GET /api/news')).news).map(({ id }) => id);
    now = Date.now();
    return { code, until: now + expiresInMs };
  }

  keepAwake();
  $effect(() => {
    const ticker = setInterval(() => (now = Date.now()), 1000);
    return () => clearInterval(ticker);
  });
</script>

<Dialog title={t.devices.add} --width="37rem" {onclose}>
  <Fetched {load}>
    {#snippet children({ code, until }, reload)}
      {#if arrival}
        <Notice
          art="devices/both"
          text={t.devices.added(deviceName({ name: arrival.detail ?? '' }))}
        >
          <Button icon="check" onclick={onclose}>{t.devices.done}</Button>
        </Notice>
      {:else if now >= until}
        <Notice art="hourglass" text={t.devices.expired}>
          <Button icon="restart" onclick={reload}>{t.devices.another}</Button>
        </Notice>
      {:else}
        <div class="ticket centered">
          <div class="stack" style:--gap="0.4rem" style:--qr-width="11rem">
            <b>{t.devices.scan}</b>
            <Qr text="{address.current.link}#{code}" label={t.devices.qr} />
          </div>
          <div class="stack" style:--gap="0.5rem">
            <small>{t.devices.orType}</small>
            <div class="cluster" style:--gap="0.5rem">
              <code class="well secret" translate="no">{formatCode(code)}</code>
              <Button
                variant="secondary"
                size="small"
                icon="copy"
                label={t.common.copy}
                onclick={() => copyText(code)}
              />
            </div>
            <small class="muted">{t.devices.secret(formatDuration(until - now))}</small>
          </div>
        </div>
      {/if}
    {/snippet}
  </Fetched>
</Dialog>

<style>
  .ticket {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
    align-items: center;
    gap: 0.8rem;
  }
  .ticket > div {
    justify-items: center;
  }
  code {
    font-size: 1.35rem;
  }
</style>
