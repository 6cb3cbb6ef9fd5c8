import { defineConfig } from 'turnwright';

export default defineConfig({
  blurb: 'Turn-based games that play fair: the same seed, the same game, every time.',
  games: {
    skirmish: {
      title: 'Skirmish',
      kind: 'Squad tactics · 1 or 2 players · 10 minutes',
      blurb:
        'Two squads, one clock and no dice. Spend each turn or bank it for a bigger one, and see every result before you commit.',
      picture: 'assets/pictures/skirmish.jpg',
      rules: () => import('./src/games/skirmish/game.ts'),
      screen: () => import('./src/games/skirmish/ui/screen.ts'),
    },
    race: {
      title: 'Summit Race',
      kind: 'Board game · 2 to 6 players · 10 minutes',
      blurb:
        'Roll, climb, fight and loot your way up the mountain, and see to it that the others do not get there first.',
      picture: 'assets/pictures/race.jpg',
      rules: () => import('./src/games/race/game.ts'),
      screen: () => import('./src/games/race/ui/screen.ts'),
    },
    delve: {
      title: 'Delve',
      kind: 'Roguelike · 1 player · 2 hours, or much less',
      blurb:
        'Twenty-six levels down lies the Amulet of Yendor. Take a torch, drink what you dare, and bring it back alive.',
      picture: 'assets/pictures/delve.jpg',
      hasDailySeed: true,
      rules: () => import('./src/games/delve/game.ts'),
      screen: () => import('./src/games/delve/ui/screen.ts'),
    },
    expedition: {
      title: 'Expedition',
      kind: 'Cards, co-op · 1 to 4 players · 30 minutes',
      blurb:
        "Turn over the map, build up your deck and storm the Usurper's city before the second night is out.",
      picture: 'assets/pictures/expedition.jpg',
      rules: () => import('./src/games/expedition/game.ts'),
      screen: () => import('./src/games/expedition/ui/screen.ts'),
    },
  },
});
