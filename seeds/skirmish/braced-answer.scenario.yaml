format: turnwright-scenario
version: 1
game: skirmish
name: A Braced Sentinel halves two Cuts and answers the first
options: { map: ruins, blue: sentinel, red: duelist }
# The one roll of the set-up: both units start on 39 + 11 CT.
rolls: [11]
position:
  units.position.tile: ["5,4", "6,4"]
  units[0].ct.meter: 100
commands:
  - end
  - use cut 5,4
  - use cut 5,4
expect:
  seat: 1
  fields:
    units.unit.hp: [54, 34]
  events:
    - { type: gained, status: braced }
    - { type: struckBack, ability: bash }
