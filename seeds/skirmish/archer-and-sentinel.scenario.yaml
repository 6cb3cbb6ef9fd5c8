game: skirmish
name: An Archer shoots at a Braced Sentinel in cover
options: { map: ford, objective: rout, blue: "archer,mender", red: "sentinel,duelist" }
position:
  units.position.tile: ["7,5", "8,7", "4,4", "10,3"]
  units.ct.meter: [99, 20, 30, 10]
  units[1].statuses.left.braced: -1
expect:
  seat: 0
  legal: ["use shoot 8,7"]
