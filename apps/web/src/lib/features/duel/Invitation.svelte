<!-- @component A duel for somebody who has not finished a try at it. -->
<script lang="ts">
  import { dare, Refusal, type DuelView } from '@raiders/protocol';
  import { page } from '$app/state';
  import Demo from '$lib/board/demos/Demo.svelte';
  import AlreadyPlay from '$lib/common/players/AlreadyPlay.svelte';
  import Avatar from '$lib/common/players/Avatar.svelte';
  import Form from '$lib/common/players/Form.svelte';
  import { guest } from '$lib/common/players/guest.svelte.ts';
  import { returningTo } from '$lib/common/players/links.ts';
  import Button from '$lib/kit/Button.svelte';
  import { formatDate } from '$lib/kit/dates.ts';
  import { explain } from '$lib/kit/errors.ts';
  import Field from '$lib/kit/Field.svelte';
  import { i18n, t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import { session } from '$lib/session/session.svelte.ts';
  import { nameOf } from './duel.ts';

  let {
    duel,
    onplay,
    ondecline,
  }: { duel: DuelView; onplay: () => Promise<void>; ondecline: () => unknown } = $props();
  const { sender, invitee, isLink, headStart, refusal, state: phase } = $derived(duel);

  const sent = $derived(duel.results.find(({ player }) => player?.id === sender?.id));
  const timeMs = $derived(sent?.outcome === 'cleared' && sent.place ? sent.timeMs : undefined);
  /** A guest is asked for a nickname, since a generated name would identify nobody in the table. */
  const needsName = $derived(isLink && !session.account && !session.player?.nickname);
  let nickname = $state('');

  async function play() {
    if (needsName && nickname.trim()) {
      await session.ensurePlayer();
      await session.chooseNickname(nickname);
    }
    await onplay();
  }
</script>

<div class="stack centered">
  {#if duel.open}
    <Notice art="duel" text={t.duel.underWay}>
      <Button size="large" icon="play" onclick={onplay}>{t.play.backToGame}</Button>
    </Notice>
  {:else if refusal === 'duel-private' && !session.account}
    <Notice art="duel" text={t.duel.signInAs(nameOf(sender), nameOf(invitee))}>
      <Button href={returningTo('/sign-in', page.url)}>{t.common.signIn}</Button>
    </Notice>
  {:else if refusal}
    <Notice
      art="duel"
      text={phase === 'declined' ? t.duel.declined(nameOf(invitee)) : explain(new Refusal(refusal))}
    >
      <Button href="/duel">{t.modes.duelAFriend}</Button>
    </Notice>
  {:else}
    <div class="cluster dare">
      <Avatar player={sender ?? undefined} size={64} />
      <p class="lead">{dare(nameOf(sender), timeMs)[i18n.language]}</p>
    </div>
    {#if headStart}
      <p class="well">
        {headStart.side === 'invitee'
          ? t.duel.myHeadStart(headStart.pairs)
          : t.duel.theirHeadStart(nameOf(sender), headStart.pairs)}
      </p>
    {/if}
    {#if guest.isNewcomer}<Demo />{/if}
    <p class="muted">{t.duel.oneTry}</p>
    <AlreadyPlay />
    <Form action={t.duel.play} size="large" submit={play}>
      {#snippet children(errors)}
        {#if needsName}
          <Field
            label={t.duel.yourName}
            error={errors.name}
            autocomplete="nickname"
            enterkeyhint="go"
            bind:value={nickname}
          />
        {/if}
      {/snippet}
    </Form>
    <small class="muted">{t.duel.openUntil(formatDate(duel.closesAt))}</small>
    {#if !isLink}<Button variant="quiet" size="small" onclick={ondecline}>
        {t.duel.decline.yes}
      </Button>{/if}
  {/if}
</div>

<style>
  .dare {
    flex-wrap: nowrap;
    max-width: 20rem;
    margin-inline: auto;
    text-align: start;
  }
  .lead {
    overflow-wrap: anywhere;
  }
</style>
