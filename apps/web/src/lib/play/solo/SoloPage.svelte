<!-- @component The page of a way to play alone, and in its place the game that is being played. -->
<script lang="ts" generics="Data">
  import type { ComponentProps, Snippet } from 'svelte';
  import Fetched from '$lib/common/page/Fetched.svelte';
  import Page from '$lib/common/page/Page.svelte';
  import Play from '../Play.svelte';
  import type { PlayProps } from '../props.ts';

  type Identity = 'matchId' | 'title' | 'place';

  interface Props extends Omit<PlayProps, Identity> {
    /** The game to show, or null for the page. */
    game: Pick<PlayProps, Identity> | null;
    page: Omit<ComponentProps<typeof Page>, 'children'>;
    /**
     * Fetches what the page shows, and runs again after each game. `mayResume` is true until a game
     * has been shown: a clock may be running, so a reload should go straight back to its game.
     */
    load: (mayResume: boolean) => Promise<Data>;
    children: Snippet<[data: Data, reload: () => Promise<void>]>;
  }

  let { game, page, load, children, ...play }: Props = $props();

  let isLoading = $state(true);
  let mayResume = true;
  $effect(() => {
    if (game) mayResume = false;
  });
</script>

{#if game}
  <Play {...play} {...game} />
{:else}
  <Page {...page} loading={isLoading}>
    <Fetched load={() => load(mayResume).finally(() => (isLoading = false))} {children} />
  </Page>
{/if}
