<script lang="ts">
  import ChallengesPage from '$lib/features/home/ChallengesPage.svelte';
</script>

<ChallengesPage />
