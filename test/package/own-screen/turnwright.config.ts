import { defineConfig } from 'turnwright';

export default defineConfig({
  games: {
    'own-screen': {
      rules: () => import('./src/game.ts'),
      screen: () => import('./src/screen.tsx'),
    },
  },
});
