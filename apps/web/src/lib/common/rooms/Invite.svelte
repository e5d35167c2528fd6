<!-- @component The ways into a room or a club: a QR code, a code and a link. -->
<script lang="ts">
  import { ROOM_CODE_LENGTH } from '@raiders/protocol';
  import Button from '$lib/kit/Button.svelte';
  import Choice from '$lib/kit/Choice.svelte';
  import Field from '$lib/kit/Field.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Qr from '$lib/kit/Qr.svelte';
  import { copyText, shareText } from '$lib/kit/share.ts';
  import { LiveInvite } from './invite.svelte.ts';

  interface Props {
    code: string;
    path: string;
    /** It is shared with the link. */
    line: string;
    hosting: boolean;
    /** Of the button that shares. */
    variant?: 'primary' | 'secondary';
  }

  let { code, path, line, hosting, variant = 'secondary' }: Props = $props();

  const invite = new LiveInvite(() => path);
  const { link, reach, secondPlayer } = $derived(invite.current);
  const server = $derived(invite.server);
</script>

<div class="stack" style:--gap="0.6rem">
  <div class="ticket">
    <Qr text={link} label={t.invite.qr} />
    <div class="stack centered" style:--gap="0.3rem">
      <p>
        <small class="muted">{t.invite.code}</small>
        <b translate="no" class={{ long: code.length > ROOM_CODE_LENGTH }}>{code}</b>
      </p>
      <Button {variant} size="small" icon="share" onclick={() => shareText(line, link)}>
        {t.common.share}
      </Button>
    </div>
  </div>
  <Field
    label={t.invite.link}
    value={link}
    readonly
    onfocus={(event) => event.currentTarget.select()}
  >
    <Button
      variant="secondary"
      size="small"
      icon="copy"
      label={t.common.copy}
      onclick={() => copyText(link)}
    />
  </Field>
  <!-- Only the host, on the server's own computer, can do anything about this. -->
  {#if hosting && server.ownComputer && reach !== 'anyone'}
    {#if server.lanUrls.length > 1}
      <Choice
        label={t.invite.otherAddress}
        options={server.lanUrls.map((url) => ({ value: url, label: new URL(url).hostname }))}
        value={server.lanUrls.find((url) => link.startsWith(`${url}/`)) ?? ''}
        onchange={(url) => (invite.lanUrl.value = url)}
      />
    {/if}
    <small class="muted">
      {reach === 'network' ? t.invite.onLan : t.invite.localOnly}
    </small>
  {/if}
  {#if secondPlayer}
    <Button
      variant="secondary"
      size="small"
      icon="user"
      onclick={() => open(secondPlayer, '_blank', 'noopener')}
    >
      {t.invite.secondPlayer}
    </Button>
  {/if}
</div>

<style>
  .ticket {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    flex-wrap: wrap;
    justify-content: center;
  }
  .ticket > div {
    flex: 1 7.5rem;
  }
  b {
    display: block;
    color: var(--accent);
    font: 800 clamp(1.7rem, 8vw, 2.5rem) / 1.15 var(--body);
    letter-spacing: 0.04em;
    user-select: all;
  }
  .long {
    font-size: 1.15rem;
  }
</style>
