<!-- @component The rules of the next race, at a glance. -->
<script lang="ts">
  import type { RoomSettings } from '@raiders/protocol';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { ruleNames } from '../rules.ts';

  let { settings }: { settings: RoomSettings } = $props();
</script>

<ul class="cluster muted" style:--gap="0.25rem" aria-label={t.race.rules}>
  {#each ruleNames(settings) as name (name)}<li class="tag">{name}</li>{/each}
</ul>
