<!-- @component Everybody's name, the newest first, or with `ranked` by points. A tap on one manages its place. -->
<script lang="ts">
  import type { PartyAction, PartyPlayer, PartyView } from '@raiders/protocol';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { toast } from '$lib/kit/overlays.svelte.ts';
  import Face from '../Face.svelte';
  import { nicknameOf, type LiveParty } from '../party.svelte.ts';

  let {
    party,
    roster = [],
    ranked = false,
  }: { party: LiveParty; roster: PartyView['roster']; ranked?: boolean } = $props();

  const members = $derived(
    ranked ? [...roster].sort((a, b) => b.points - a.points) : [...roster].reverse(),
  );
  let chosenId = $state<string>();
  const chosen = $derived(roster.find(({ id }) => id === chosenId));

  const close = () => (chosenId = undefined);
  const act = (action: PartyAction) => party.act(action).then(close);

  async function report(member: PartyPlayer) {
    await party.report(member);
    close();
    toast(t.report.sent);
  }
</script>

<ul aria-label={t.party.everybody}>
  {#each members as member (member.id)}
    <li>
      <button
        class={['member', { vacant: member.vacant }]}
        aria-haspopup="dialog"
        onclick={() => (chosenId = member.id)}
      >
        <Face {member} />{nicknameOf(member)}
        {#if ranked}<small>{formatNumber(member.points)}</small>{/if}
      </button>
    </li>
  {/each}
</ul>

{#if chosen}
  {const member = $derived(chosen.id)}
  <Dialog title={nicknameOf(chosen)} --width="23rem" onclose={close}>
    <div class="stack centered choices">
      {#if !chosen.bot}
        <p>{chosen.vacant ? t.party.handedBack : t.party.handBackNote}</p>
        {#if !chosen.vacant}<Button
            variant="secondary"
            icon="restart"
            onclick={() => party.act({ kind: 'hand-back', member })}
          >
            {t.party.handBack}
          </Button>{/if}
      {/if}
      {#if chosen.points > 0}<p>{t.party.removeNote(formatNumber(chosen.points))}</p>{/if}
      <Button
        variant="secondary"
        icon="leave"
        onclick={() => act({ kind: 'remove', member, mayReturn: true })}
      >
        {t.party.remove}
      </Button>
      {#if !chosen.bot}
        <Button variant="danger" icon="block" onclick={() => act({ kind: 'remove', member })}>
          {t.party.bar}
        </Button>
        <Button variant="quiet" size="small" icon="flag" onclick={() => report(chosen)}>
          {t.report.nickname}
        </Button>
      {/if}
    </div>
  </Dialog>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    align-content: flex-start;
    justify-content: center;
    gap: 0.35em;
  }
  .member {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.15em 0.7em 0.15em 0.4em;
    border: 0.08em solid var(--gold-deep);
    border-radius: 1em;
    background: var(--parchment);
    color: var(--ink);
    font-weight: 700;
    animation: pop-in 0.45s var(--spring);
  }
  .member:hover {
    background: var(--gold-light);
  }
  .vacant {
    border-style: dashed;
    font-style: italic;
  }
  small {
    color: var(--red-deep);
  }
  /* The big screen scales its text, and a dialog should not. */
  .choices {
    font-size: 1rem;
  }
</style>
