<script lang="ts">
  import NewsPage from '$lib/features/news/NewsPage.svelte';
</script>

<NewsPage />
