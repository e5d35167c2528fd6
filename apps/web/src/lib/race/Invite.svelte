<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Field from '$lib/ui/Field.svelte';
  import { copyText, shareText } from '$lib/ui/share.ts';
  import { LiveInvite } from './invite.svelte.ts';
  import { roomPath } from './paths.ts';
  import Qr from './Qr.svelte';
  import { words } from './words.ts';

  let { code, hosting }: { code: string; hosting: boolean } = $props();

  const t = $derived(words.t);
  let ticket = $state<HTMLElement>();
  const invite = new LiveInvite(() => roomPath(code));
  const { link, reach, secondPlayer } = $derived(invite.current);
  const server = $derived(invite.server);

  /** Brings the invite into sight, with its link on the clipboard. */
  export function reveal() {
    ticket?.scrollIntoView({ block: 'center' });
    copyText(link);
  }
</script>

<div class="stack" style:--gap="0.6rem">
  <div class="ticket" bind:this={ticket}>
    <Qr text={link} label={t.qr} />
    <div class="stack centered" style:--gap="0.3rem">
      <p><small class="muted">{t.code}</small> <b translate="no">{code}</b></p>
      <Button size="small" icon="share" onclick={() => shareText(t.inviteLine, link)}>
        {i18n.t.common.share}
      </Button>
    </div>
  </div>
  <Field
    label={t.inviteLink}
    value={link}
    readonly
    onfocus={(event) => event.currentTarget.select()}
  >
    <Button
      variant="secondary"
      size="small"
      icon="copy"
      label={i18n.t.common.copy}
      onclick={() => copyText(link)}
    />
  </Field>
  <!-- Only for whoever can act on it. -->
  {#if hosting && server.ownComputer && reach !== 'anyone'}
    {#if server.lanUrls.length > 1}
      <Choice
        label={t.otherAddress}
        options={server.lanUrls.map((url) => ({ value: url, label: new URL(url).hostname }))}
        value={server.lanUrls.find((url) => link.startsWith(`${url}/`)) ?? ''}
        onchange={(url) => (invite.lanUrl.value = url)}
      />
    {/if}
    <small class="muted">
      {#if reach === 'network'}{t.onLan}{:else}{t.localOnly}
        <code>npm start -- --lan</code>{/if}
      {t.tunnel}
    </small>
  {/if}
  {#if secondPlayer}
    <Button
      variant="secondary"
      size="small"
      icon="user"
      onclick={() => open(secondPlayer, '_blank', 'noopener')}
    >
      {t.secondPlayer}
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
  code {
    display: block;
    margin: 0.2rem 0;
    padding: 0.25rem;
    border-radius: 6px;
    background: var(--night);
    color: var(--gold-light);
    font-size: 0.85rem;
    text-align: center;
    user-select: all;
  }
</style>
