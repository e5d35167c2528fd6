<script lang="ts">
  import type { Snippet } from 'svelte';
  import Backdrop from '$lib/kit/Backdrop.svelte';
  import Title from '$lib/kit/Title.svelte';
  import TopBar from './TopBar.svelte';

  interface Props {
    title: string;
    /** The browser tab's title, where that differs. */
    tab?: string;
    /** A file in `static/scenes`. */
    scene?: string;
    /** The content is on its way. The scenery and any open games wait, so as not to hold it up. */
    loading?: boolean;
    /** A file in `static/art`, shown beside the title. */
    art?: string;
    back?: string;
    /** The widest that the content grows, as a CSS length. */
    width?: string;
    children: Snippet;
  }

  let {
    title,
    tab,
    scene = 'home',
    loading,
    art,
    back = '/',
    width = '36rem',
    children,
  }: Props = $props();
</script>

<Title text={tab ?? title} />
<Backdrop scene={loading ? null : scene} dim={0.28} />
<TopBar {back} {loading} />
<main class="stack" style:max-width={width}>
  <h1>
    {#if art}<img src="/art/{art}.svg" alt="" width="52" height="52" />{/if}
    {title}
  </h1>
  {@render children()}
</main>

<style>
  main {
    gap: 1.1rem;
    margin: 0 auto;
    padding: 0.25rem max(0.8 * var(--snug), env(safe-area-inset-right))
      calc(2rem + env(safe-area-inset-bottom)) max(0.8 * var(--snug), env(safe-area-inset-left));
    animation: fade-in 0.25s;
  }

  h1 {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
    color: var(--gold-light);
    font-size: clamp(min(1.75rem, 9vw), 4.5vmin, 2.6rem);
    text-align: center;
    text-shadow: var(--halo);
    overflow-wrap: anywhere;
  }

  img {
    width: 1.7em;
    height: 1.7em;
  }

  /* A sideways phone has no height to spare, so the title joins the top bar. */
  @media (orientation: landscape) and (max-height: 540px) {
    h1 {
      position: absolute;
      top: max(0.6rem, env(safe-area-inset-top));
      left: calc(max(0.75rem, env(safe-area-inset-left)) + var(--touch) + 0.7rem);
      width: fit-content;
      max-width: calc(100vw - 22 * var(--snug));
      min-height: var(--touch);
      font-size: calc(1.3 * var(--snug));
      line-height: 1;
    }
  }
</style>
