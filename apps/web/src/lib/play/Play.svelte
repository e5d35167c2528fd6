<!--
@component
A whole screen for one match of any mode, from its countdown until it is settled, for a player or
a spectator. It sets the page's title, and plays the sound of a win or a loss.
-->
<script lang="ts">
  import Backdrop from '$lib/kit/Backdrop.svelte';
  import Title from '$lib/kit/Title.svelte';
  import Match from './Match.svelte';
  import type { PlayProps } from './props.ts';

  let props: PlayProps = $props();

  const id = $derived(props.matchId);
</script>

<Title text={props.title} />
<Backdrop scene={props.place} dim={0.25} />
{#key id}<Match {...props} />{/key}
