format: turnwright-scenario
version: 1
game: skirmish
name: A Breaker banks one turn to afford Quake on the next
content:
  maps:
    lane:
      name: Lane
      rows:
        - "........"
        - "........"
options: { map: lane, blue: breaker, red: "mender,archer" }
position:
  units.position.tile: ["3,0", "4,0", "4,1"]
  units.ct.meter: [95, 0, 0]
commands:
  - expect:
      fields: { turn.budget: 100 }
      refused: { "use quake 3,0": tooCostly }
  - use swing 4,0
  - wait
  - expect:
      fields: { turn.budget: 140 }
      events: [{ type: waited, ct: 60, bank: 40 }]
  - use quake 3,0
expect:
  fields:
    units.unit.hp: [56, 0, 10]
    units[2].statuses.left.hobbled: 10
