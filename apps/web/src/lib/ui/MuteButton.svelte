<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { sound } from '$lib/sound/sound.svelte.ts';
  import Button from './Button.svelte';
</script>

<Button
  variant="secondary"
  size="small"
  icon={sound.muted ? 'muted' : 'sound'}
  label={sound.muted ? i18n.t.common.unmute : i18n.t.common.mute}
  onclick={() => sound.toggle()}
/>
