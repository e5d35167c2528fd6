<!-- @component Opens a duel on a fresh board, and goes to the player's try at it. -->
<script lang="ts">
  import type { Player } from '@raiders/engine';
  import { handleOf, type Rivalry } from '@raiders/protocol';
  import type { ComponentProps } from 'svelte';
  import { goto, preloadCode } from '$app/navigation';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import { api } from '$lib/session/api.ts';
  import { mayStart } from '../games/stakes.ts';
  import { describeHeadStart } from './texts.ts';

  interface Props extends Pick<
    ComponentProps<typeof Button>,
    'variant' | 'size' | 'label' | 'children'
  > {
    /** Or a clubmate. Without one, the duel is for whoever gets its link. */
    friend?: Player;
    /** Without it, unequal friends are asked the first time. */
    evenUp?: boolean;
    go?: (path: string) => Promise<void>;
  }

  let { friend, evenUp, go = goto, variant, size, label, children }: Props = $props();
  let offer = $state.raw<Rivalry['headStart']>(null);

  const name = $derived(friend && handleOf(friend));
  const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');
  /** It stays until an answer comes, so that another tap after a lost one opens no second duel. */
  let key = newKey();

  async function send(evenUp?: boolean) {
    // The countdown runs from the request on, so the page has to be ready by then.
    await preloadCode('/duel/new');
    if (!(await mayStart('duel'))) return;
    const { id } = await api('POST /api/duels', { body: { name, evenUp, key } });
    await go(`/duel/${id}`);
    key = newKey();
  }

  async function begin() {
    if (name && evenUp === undefined) {
      const rivalry = await api('GET /api/rivalries/:name', { params: { name } });
      if (rivalry.headStart && rivalry.evenUp === null) return void (offer = rivalry.headStart);
    }
    await send(evenUp);
  }
</script>

<Button {variant} {size} {label} {children} icon="swords" onclick={begin} />

{#if offer && friend}
  <Dialog title={t.friends.evenUp.title} --width="23rem" onclose={() => (offer = null)}>
    <Notice art="duel" text={describeHeadStart(offer, friend)}>
      <Button onclick={() => send(true)}>{t.friends.evenUp.yes}</Button>
      <Button variant="secondary" onclick={() => send(false)}>{t.friends.evenUp.no}</Button>
    </Notice>
  </Dialog>
{/if}
