<script lang="ts">
  import Account from '$lib/account/Account.svelte';
</script>

<Account />
