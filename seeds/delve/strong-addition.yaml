# No bot has heard of this weapon. They wield it because of what it does.
game: delve
items:
  maul:
    category: weapon
    name: Maul
    tier: basic
    rarity: common
    weight: 8
    icon: flanged-mace
    damage: 4d6
