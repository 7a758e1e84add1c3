import 'playtag/clicky-deck';
import type {} from 'playtag/vue';
import { createApp } from 'vue';
import App from './App.vue';

createApp(App).mount('#app');
