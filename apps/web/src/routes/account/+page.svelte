<script lang="ts">
  import Account from '$lib/features/account/Account.svelte';
</script>

<Account />
