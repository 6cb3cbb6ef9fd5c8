# No bot has heard of this card. They pick it and play it because of what it does.
game: expedition
cards:
  trebuchet:
    name: Trebuchet
    icon: siege-ram
    type: advanced
    colour: leaf
    copies: 4
    playTiming: combat_only
    basic: [[{ kind: siege, amount: 9 }]]
    powered: []
