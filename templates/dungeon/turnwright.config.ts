import { defineConfig } from 'turnwright';

export default defineConfig({
  games: {
    'my-game': {
      title: 'My Game',
      blurb: 'Find the gems in a dark cave, and get out before your torch dies.',
      icon: 'torch',
      rules: () => import('./src/game.ts'),
    },
  },
});
