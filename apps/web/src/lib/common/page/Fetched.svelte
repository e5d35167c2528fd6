<script lang="ts" generics="Data">
  import type { Snippet } from 'svelte';
  import Loading from '$lib/kit/Loading.svelte';
  import Failure from './Failure.svelte';

  interface Props {
    /** Runs again when state that it reads before its first `await` changes. */
    load: () => Promise<Data>;
    /** `reload` keeps the old data on screen until the new has come. */
    children: Snippet<[data: Data, reload: () => Promise<void>]>;
  }

  let { load, children }: Props = $props();

  let outcome = $state.raw<{ data: Data } | { error: unknown } | null>(null);
  let latest = 0;

  async function reload() {
    const attempt = ++latest;
    const next = await load().then(
      (data) => ({ data }),
      (error: unknown) => ({ error }),
    );
    if (attempt === latest) outcome = next;
  }

  $effect.pre(() => {
    outcome = null;
    reload();
  });
</script>

{#if !outcome}
  <Loading />
{:else if 'data' in outcome}
  {@render children(outcome.data, reload)}
{:else}
  <Failure error={outcome.error} retry={reload} />
{/if}
