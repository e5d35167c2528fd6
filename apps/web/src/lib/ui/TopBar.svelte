<script lang="ts">
  import { page } from '$app/state';
  import { requests } from '$lib/friends/requests.svelte.ts';
  import { i18n, LOCALES } from '$lib/i18n/index.svelte.ts';
  import GameBar from '$lib/play/GameBar.svelte';
  import { session } from '$lib/session/session.svelte.ts';
  import { LANGUAGES } from '@raiders/protocol';
  import Avatar from './Avatar.svelte';
  import Badge from './Badge.svelte';
  import Button from './Button.svelte';
  import { isForm, returningTo } from './links.ts';
  import MuteButton from './MuteButton.svelte';

  /** Where the back button leads; null on the home screen, which has the settings there. */
  let { back }: { back: string | null } = $props();

  const t = $derived(i18n.t.common);
  const other = $derived(
    LANGUAGES[(LANGUAGES.indexOf(i18n.language) + 1) % LANGUAGES.length] ?? i18n.language,
  );
</script>

<header>
  <div class="tools">
    {#if back}
      <Button
        variant="secondary"
        size="small"
        href={back}
        icon={back === '/' ? 'home' : 'back'}
        label={back === '/' ? t.home : t.back}
      />
    {:else}
      <Button
        variant="secondary"
        size="small"
        href="/settings"
        icon="settings"
        label={t.settings}
      />
    {/if}
    <span class="gap"></span>
    <Button
      variant="secondary"
      size="small"
      lang={LOCALES[other].tag}
      onclick={() => i18n.choose(other)}
    >
      {LOCALES[other].name}
    </Button>
    <MuteButton />
    {#if requests.waiting > 0}
      <a class="me" href="/friends" aria-label={t.requestsWaiting(requests.waiting)}>
        <img src="/art/friends.svg" alt="" width="44" height="44" />
        <Badge count={requests.waiting} />
      </a>
    {/if}
    {#if session.player}
      <a class="me" href="/account" aria-label="{t.myAccount}: {session.player.name}">
        <Avatar player={session.player} size={46} />
      </a>
    {/if}
    {#if session.known && !session.account && !isForm(page.url)}
      <Button variant="secondary" size="small" href={returningTo('/sign-in', page.url)}>
        {t.signIn}
      </Button>
    {/if}
  </div>
  <GameBar />
  {#if session.device}<session.device.Status device={session.device} />{/if}
</header>

<style>
  .tools {
    display: flex;
    align-items: center;
    gap: calc(0.45 * var(--snug));
    padding: max(0.6rem, env(safe-area-inset-top))
      max(0.75 * var(--snug), env(safe-area-inset-right)) 0.5rem
      max(0.75 * var(--snug), env(safe-area-inset-left));
    white-space: nowrap;
    flex-wrap: wrap;
    justify-content: end;
  }

  .gap {
    flex: 1;
  }

  .me {
    position: relative;
    display: flex;
    border-radius: 50%;
  }
</style>
