import { defineConfig } from 'turnwright';

export default defineConfig({
  games: {
    'my-game': {
      title: 'My Game',
      blurb: 'Three goats a side, and one hilltop. Take a run-up and butt the others off it.',
      icon: 'goat',
      rules: () => import('./src/game.ts'),
    },
  },
});
