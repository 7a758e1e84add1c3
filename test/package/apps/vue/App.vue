<script setup lang="ts">
import { ref } from 'vue';

const moves = ref(0);
const result = ref('');
// Every move renders again, with a new array of equal cards.
const deck = () => ['a', 'b', { text: 'c' }];
</script>

<template>
  <clicky-deck
    :cards="deck()"
    :card-count="3"
    :no-help="false"
    :has-header="false"
    @game-move="moves++"
    @game-end="({ detail }) => (result = `${detail.outcome} level ${detail.stats.level}`)"
  />
  <output>{{ moves }} moves, {{ result }}</output>
  <clicky-deck v-if="moves < 0" :cards="[['sun', 'el sol']]" />
  <!-- @vue-expect-error The theme is not one of the four. -->
  <clicky-deck v-if="moves < 0" theme="pink" />
</template>
