<!-- @component Everybody's name, the newest first. The host taps one to remove its player. -->
<script lang="ts">
  import type { PartyPlayer } from '@raiders/protocol';
  import { explain, i18n } from '$lib/i18n/index.svelte.ts';
  import { ask } from '$lib/ui/question.svelte.ts';
  import { toast } from '$lib/ui/toast.svelte.ts';
  import Face from './Face.svelte';
  import { nicknameOf, type LiveParty } from './party.svelte.ts';
  import { words } from './words.ts';

  let { party, roster }: { party: LiveParty; roster: PartyPlayer[] } = $props();

  const t = $derived(words.t);

  async function remove(guest: PartyPlayer) {
    const lines = [t.removeNote(nicknameOf(guest))];
    const question = { title: t.removeTitle, lines, yes: t.removeTitle, no: i18n.t.common.cancel };
    if (guest.bot || (await ask(question)))
      await party
        .steer({ kind: 'remove', member: guest.id })
        .catch((error) => toast(explain(error), 'error'));
  }
</script>

<ul aria-label={t.everybody}>
  {#each [...roster].reverse() as guest (guest.id)}
    <li>
      <button aria-label={t.remove(nicknameOf(guest))} onclick={() => remove(guest)}>
        <Face {guest} />{nicknameOf(guest)}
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
