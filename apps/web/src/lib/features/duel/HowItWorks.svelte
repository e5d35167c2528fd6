<!-- @component A duel in one picture. -->
<script lang="ts">
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Steps from '$lib/kit/Steps.svelte';
</script>

<Steps texts={t.duel.steps} arts={['sprint', 'duel', 'trophy']} />
