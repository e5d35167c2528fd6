<!-- @component The rules of the next race, at a glance. -->
<script lang="ts">
  import type { RoomSettings } from '@raiders/protocol';
  import { ruleNames } from './rules.ts';
  import { words } from './words.ts';

  let { settings }: { settings: RoomSettings } = $props();
</script>

<ul class="cluster muted" style:--gap="0.25rem" aria-label={words.t.rules}>
  {#each ruleNames(settings) as name (name)}<li>{name}</li>{/each}
</ul>

<style>
  li {
    padding: 0.1rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    font-size: 0.8rem;
  }
</style>
