import { defineConfig } from 'turnwright';

export default defineConfig({
  games: {
    'my-game': {
      title: 'My Game',
      blurb: 'Dive for pearls together, and come up before the sharks do.',
      icon: 'oyster-pearl',
      rules: () => import('./src/game.ts'),
    },
  },
});
