import { defineConfig } from 'turnwright';

export default defineConfig({
  games: {
    'my-game': {
      title: 'My Game',
      blurb:
        'Fill your stall at the market. What it is worth depends on what everybody keeps in hand.',
      icon: 'shop',
      rules: () => import('./src/game.ts'),
    },
  },
});
