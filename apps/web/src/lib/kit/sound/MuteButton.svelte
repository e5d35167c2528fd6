<script lang="ts">
  import Button from '../Button.svelte';
  import { t } from '../i18n.svelte.ts';
  import { sound } from './sound.svelte.ts';
</script>

<Button
  variant="secondary"
  size="small"
  icon={sound.muted ? 'muted' : 'sound'}
  label={sound.muted ? t.common.unmute : t.common.mute}
  onclick={() => sound.toggle()}
/>
