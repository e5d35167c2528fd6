<!-- @component Says whose a code is and what would be merged, and spends it if the player agrees. -->
<script lang="ts">
  import type { Player } from '@raiders/engine';
  import type { PlayerSummary } from '@raiders/protocol';
  import { page } from '$app/state';
  import Avatar from '$lib/common/players/Avatar.svelte';
  import { guest } from '$lib/common/players/guest.svelte.ts';
  import { hostApp } from '$lib/common/players/in-app.ts';
  import { returningTo } from '$lib/common/players/links.ts';
  import { shownName } from '$lib/common/players/names.ts';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { toast } from '$lib/kit/overlays.svelte.ts';
  import { copyText } from '$lib/kit/share.ts';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import AddDevice from './AddDevice.svelte';
  import { signInWith, goToNextPage, signOut } from './forms.svelte.ts';
  import { describeSummary } from './handover.ts';
  import ProgressNote from './ProgressNote.svelte';

  interface Props {
    code: string;
    player: Player;
    summary: PlayerSummary;
    onerror: (error: unknown) => void;
  }

  let { code, player, summary, onerror }: Props = $props();

  let isAccepting = $state(false);
  let showsMine = $state(false);
  const isMe = $derived(session.player?.id === player.id);
  const name = $derived(shownName(player));
  const link = $derived(`${page.url.origin}${returningTo('/handover', page.url)}#${code}`);

  async function accept() {
    isAccepting = true;
    try {
      await signInWith(() => api('POST /api/handovers', { body: { code } }));
      toast(t.account.welcome(name));
    } catch (error) {
      isAccepting = false;
      // Another tab may have signed in meanwhile.
      session.refresh();
      onerror(error);
    }
  }

  $effect(() => void (isAccepting && isMe && goToNextPage()));
</script>

<div class="offer centered">
  <div>
    <Avatar {player} size={84} />
    <h2 translate="no">{name}</h2>
    <p class="muted">{describeSummary(summary)}</p>
  </div>
  <div class="stack">
    {#if isMe && !isAccepting}
      {#if hostApp}
        <p class="well lead">{t.returning.howToLeave}</p>
        <p>{t.devices.orCopy}</p>
        <Button icon="copy" onclick={() => copyText(link)}>{t.devices.copyLink}</Button>
        <small class="muted">{t.devices.linkSecret}</small>
      {:else}
        <p>{t.devices.sameDevice}</p>
      {/if}
      <Button variant="secondary" onclick={goToNextPage}>{t.devices.done}</Button>
    {:else if session.account && !isMe}
      {#if player.guest}
        <p>{t.devices.otherGuest(shownName(session.account))}</p>
        <Button onclick={() => (showsMine = true)}>{t.devices.showMine}</Button>
      {:else}
        <p>{t.devices.otherAccount(shownName(session.account), name)}</p>
        <Button onclick={() => signOut({ stay: true })}>{t.account.signOut}</Button>
      {/if}
      <Button variant="secondary" onclick={goToNextPage}>{t.common.cancel}</Button>
    {:else}
      <p class="lead">{t.devices.isThisYou}</p>
      <ProgressNote>
        {#if guest.summary}<small>{describeSummary(guest.summary)}</small>{/if}
      </ProgressNote>
      <Button size="large" onclick={accept}>{t.devices.itsMe}</Button>
      <Button variant="quiet" size="small" onclick={goToNextPage}>{t.devices.notMe}</Button>
      <small class="muted">{t.devices.ownOnly}</small>
    {/if}
  </div>
</div>

{#if showsMine}<AddDevice onclose={() => (showsMine = false)} />{/if}

<style>
  .offer {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr));
    align-items: center;
    gap: 0.8rem;
  }
  h2 {
    overflow-wrap: anywhere;
  }
  small {
    display: block;
  }
</style>
