import { defineConfig } from 'turnwright';

export default defineConfig({
  games: {
    courtship: { rules: () => import('../../../examples/courtship.ts') },
    signs: { rules: () => import('../../../examples/signs.ts') },
    tricks: { rules: () => import('./tricks.ts') },
    wager: { rules: () => import('./wager.ts') },
    noughts: {
      rules: () => import('../../../examples/noughts.ts'),
      screen: () => import('../../../examples/noughts-screen.tsx'),
    },
  },
});
