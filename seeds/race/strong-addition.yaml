# No bot has heard of this item. They wear it because of what it does.
game: race
treasures:
  seven-league-boots:
    name: Seven-League Boots
    icon: footsteps
    tier: 1
    category: wearable
    copies: 4
    move: 2
