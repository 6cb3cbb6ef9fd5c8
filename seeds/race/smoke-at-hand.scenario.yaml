format: turnwright-scenario
version: 1
game: race
name: A Nefarious Spirit starts a duel, and its victim holds a Smoke Bomb
seats: 2
options: { classes: [hunter, porter] }
# Most Chance cards are Nefarious Spirits, and the Porter sets out with a Smoke Bomb.
content:
  chances:
    nefarious-spirit: { copies: 50 }
  classes:
    porter: { startsWith: [smoke-bomb] }
position:
  players.position.tile: [0, 4]
# Turn order, and then the Hunter's move.
rolls: [6, 1, 1]
commands:
  - roll
expect:
  seat: 1
  fields:
    players.position.tile: ["4", "4"]
  legal: [play smoke-bomb]
  events:
    - { type: ChanceRevealed, cardId: nefarious-spirit }
    - { type: DuelOffered, attackerId: 0, defenderId: 1 }
