<!-- @component Tells a player that a moderator has banned them. -->
<script lang="ts">
  import type { Player } from '@raiders/engine';
  import { shownName } from '$lib/common/players/names.ts';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import { api } from '$lib/session/api.ts';
  import { signOutWith } from './forms.svelte.ts';

  let { player }: { player: Player } = $props();
  let isDismissed = $state(false);

  const signOut = () => signOutWith(() => api('DELETE /api/sessions/current'), t.account.goodbye);
</script>

{#if !isDismissed}
  <Dialog title={t.standing.fromModerator} --width="23rem" onclose={() => (isDismissed = true)}>
    <Notice art="scroll" text={t.account.banned(shownName(player))}>
      {#if !player.guest}<Button variant="secondary" onclick={signOut}>
          {t.account.signOut}
        </Button>{/if}
    </Notice>
  </Dialog>
{/if}
