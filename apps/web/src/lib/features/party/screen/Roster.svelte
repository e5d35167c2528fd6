<!-- @component Everybody's name, the newest first. The host taps one to remove its player. -->
<script lang="ts">
  import type { PartyPlayer } from '@raiders/protocol';
  import { toastError } from '$lib/kit/errors.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { ask } from '$lib/kit/overlays.svelte.ts';
  import Face from '../Face.svelte';
  import { nicknameOf, type LiveParty } from '../party.svelte.ts';

  let { party, roster }: { party: LiveParty; roster: PartyPlayer[] } = $props();

  async function remove(member: PartyPlayer) {
    const lines = [t.party.removeNote(nicknameOf(member))];
    const question = {
      title: t.party.removeTitle,
      lines,
      yes: t.party.removeTitle,
      no: t.common.cancel,
    };
    if (member.bot || (await ask(question)))
      await party.act({ kind: 'remove', member: member.id }).catch(toastError);
  }
</script>

<ul aria-label={t.party.everybody}>
  {#each [...roster].reverse() as member (member.id)}
    <li>
      <button aria-label={t.party.remove(nicknameOf(member))} onclick={() => remove(member)}>
        <Face {member} />{nicknameOf(member)}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    align-content: flex-start;
    justify-content: center;
    gap: 0.35em;
  }
  button {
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
  button:hover {
    text-decoration: line-through;
  }
</style>
