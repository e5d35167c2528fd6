<!-- @component Lets a player report one of the nicknames that their phone shows. -->
<script lang="ts">
  import type { PartyPlayer, PartyView } from '@raiders/protocol';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { nicknameOf, type LiveParty } from '../party.svelte.ts';

  let { party, view }: { party: LiveParty; view: PartyView } = $props();

  const others = $derived(view.leaders.filter(({ id, bot }) => !bot && id !== view.me?.id));
  let isOpen = $state(false);

  async function report(member: PartyPlayer) {
    await party.report(member);
    isOpen = false;
  }
</script>

{#if others.length > 0 && !view.settings.generatedNames}
  <Button variant="quiet" size="small" icon="flag" onclick={() => (isOpen = true)}>
    {t.party.report}
  </Button>
{/if}
{#if isOpen}
  <Dialog title={t.party.report} --width="22rem" onclose={() => (isOpen = false)}>
    <div class="stack centered">
      <p>{t.report.name.ask}</p>
      {#each others as member (member.id)}
        <Button variant="secondary" size="small" icon="flag" onclick={() => report(member)}>
          {nicknameOf(member)}
        </Button>
      {/each}
    </div>
  </Dialog>
{/if}
