import { defineConfig } from 'turnwright';

export default defineConfig({
  games: {
    courtship: { rules: () => import('../../../examples/courtship.ts') },
    signs: { rules: () => import('../../../examples/signs.ts') },
    'oh-hell': {
      rules: () => import('../../../examples/oh-hell.ts'),
      screen: () => import('./oh-hell-screen.tsx'),
    },
    draft: { rules: () => import('./draft.ts') },
    wager: { rules: () => import('./wager.ts'), screen: () => import('./faulty-screen.ts') },
    noughts: {
      rules: () => import('../../../examples/noughts.ts'),
      screen: () => import('../../../examples/noughts-screen.tsx'),
    },
  },
});
