format: turnwright-scenario
version: 1
game: delve
name: The way out is shut without the Amulet, and a ration fills the stomach
options: { light: lantern }
commands:
  - expect:
      refused: { up: needsAmulet, down: noStairsDown, "quaff c": wrongItem }
  - edit: { rolls: [1, 30] }
  - eat c
  - refill
expect:
  events:
    - { type: affected, text: It tastes awful. }
    - { type: handled, how: refilled }
  # In hundredths: filled to its limit of 2,000, less the two turns since.
  fields: { hero.stomach: 199800, quest.turns: 2 }
