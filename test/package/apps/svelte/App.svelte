<script>
  import Pairs from './Pairs.svelte';

  // State is a proxy, which a deck has to take as it does an array.
  let words = $state([
    { text: 'sun', match: 'sol' },
    { text: 'sea', match: 'mar' },
  ]);
</script>

<Pairs {words} />
