import { defineConfig } from 'turnwright';

export default defineConfig({
  games: {
    noughts: { rules: () => import('../../../examples/noughts.ts') },
    realms: { rules: () => import('./src/realms.ts') },
    couriers: { rules: () => import('./src/couriers.ts') },
    wilds: { rules: () => import('./src/wilds.ts') },
  },
});
