# No bot has heard of this ability. They take it up because of what it does.
game: skirmish
abilities:
  longshot:
    name: Longshot
    icon: high-shot
    slot: primary
    cost: 60
    aim: foe
    range: [1, 4]
    effects: [{ kind: damage, power: 20 }]
classes:
  mender:
    primaries: { 3: longshot }
