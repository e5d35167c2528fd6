<!-- @component Lets a player report one of the nicknames on their screen. -->
<script lang="ts" generics="Member extends { id: string }">
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { toast } from '$lib/kit/overlays.svelte.ts';

  interface Props {
    members: readonly Member[];
    nameOf: (member: Member) => string;
    send: (member: Member) => Promise<unknown>;
  }

  let { members, nameOf, send }: Props = $props();

  let isOpen = $state(false);

  async function report(member: Member) {
    await send(member);
    isOpen = false;
    toast(t.report.sent);
  }
</script>

{#if members.length > 0}
  <Button variant="quiet" icon="flag" label={t.report.nickname} onclick={() => (isOpen = true)} />
{/if}
{#if isOpen}
  <Dialog title={t.report.nickname} --width="22rem" onclose={() => (isOpen = false)}>
    <div class="stack centered">
      <p>{t.report.name.ask}</p>
      {#each members as member (member.id)}
        <Button variant="secondary" size="small" icon="flag" onclick={() => report(member)}>
          {nameOf(member)}
        </Button>
      {/each}
    </div>
  </Dialog>
{/if}
