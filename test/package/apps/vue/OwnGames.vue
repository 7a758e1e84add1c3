<!-- The guide's games, typed by their one declaration. Nothing here is run. -->
<template>
  <true-or-false :questions="3" @game-end="({ detail }) => detail.stats.mistakes.toFixed()" />
  <!-- @vue-expect-error It is a number. -->
  <true-or-false :questions="[3]" />
  <!-- @vue-expect-error That is another game's. -->
  <true-or-false @game-end="({ detail }) => detail.stats.flips" />
</template>
