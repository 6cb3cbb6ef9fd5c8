import { defineConfig } from 'turnwright';

export default defineConfig({
  games: {
    nim: { rules: () => import('./src/game.ts'), screen: () => import('./src/screen.tsx') },
  },
});
