# Try it with: turnwright soak skirmish --content seeds/skirmish/glass-archers.yaml
format: turnwright-content
version: 1
game: skirmish
classes:
  archer:
    hp: 24
    primaries: [shoot, pin, volley]
abilities:
  volley:
    name: Volley
    icon: high-shot
    slot: primary
    cost: 120
    aim: square
    range: [3, 5]
    area: { radius: 1, hits: foes }
    effects:
      - { kind: damage, power: 14 }
