import 'tinsel-arcade/tetris-board';
import { createApp, h, ref } from 'vue';

const score = ref(0);

createApp(() =>
  h('main', [
    h('tetris-board', {
      mode: 'zen',
      level: 3,
      autoplay: false,
      onGameChange: (event) => (score.value = event.detail.score),
    }),
    h('output', score.value),
  ]),
).mount('#app');
