<script lang="ts">
  import { LANGUAGES } from '@raiders/protocol';
  import { untrack } from 'svelte';
  import { page } from '$app/state';
  import Button from '$lib/kit/Button.svelte';
  import { i18n, LOCALES, t } from '$lib/kit/i18n.svelte.ts';
  import MuteButton from '$lib/kit/sound/MuteButton.svelte';
  import { session } from '$lib/session/session.svelte.ts';
  import { OpenGames } from '../games/open.svelte.ts';
  import Avatar from '../players/Avatar.svelte';
  import { isForm, returningTo } from '../players/links.ts';

  /** Where the back button leads; null on the home screen, which has the settings there. */
  let { back, loading }: { back: string | null; loading?: boolean } = $props();

  /** The home screen shows open games as cards instead. */
  const open = untrack(() => back) ? new OpenGames(() => !loading) : null;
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
        label={back === '/' ? t.common.home : t.common.back}
      />
    {:else}
      <Button
        variant="secondary"
        size="small"
        href="/settings"
        icon="settings"
        label={t.common.settings}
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
    {#if session.unread !== null}
      <a class="me" href="/news" aria-label={t.common.news(session.unread)}>
        <img src="/art/bell.svg" alt="" width="44" height="44" />
        {#if session.unread}<b aria-hidden="true">{session.unread}</b>{/if}
      </a>
    {/if}
    {#if session.player}
      <a class="me" href="/account" aria-label="{t.common.myAccount}: {session.player.name}">
        <Avatar player={session.player} size={46} />
      </a>
    {/if}
    {#if session.known && !session.account && !isForm(page.url)}
      <Button variant="secondary" size="small" href={returningTo('/sign-in', page.url)}>
        {t.common.signIn}
      </Button>
    {/if}
  </div>
  {#if open?.games.length}
    <!-- Loaded once there is a game to show, to keep it out of the first level's download. -->
    {#await import('../games/GameBar.svelte').catch(() => null) then module}
      {#if module}<module.default games={open.games} />{/if}
    {/await}
  {/if}
  {#if session.device}<session.device.OfflineStatus device={session.device} />{/if}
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

  /* Beside the bell there is no room for "Sign in", which a guest's own page offers too. */
  @media (max-width: 389px) {
    .me[href='/news'] ~ :global(.button) {
      display: none;
    }
  }
  b {
    position: absolute;
    top: -4px;
    right: -4px;
    min-width: 22px;
    padding: 0 4px;
    border: 2px solid #fff;
    border-radius: 11px;
    background: var(--red);
    color: #fff;
    font: 700 12px/18px var(--body);
    text-align: center;
    animation: pop-in 0.3s var(--spring);
  }
</style>
