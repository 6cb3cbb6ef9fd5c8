format: turnwright-scenario
version: 1
game: expedition
name: Points from the road are lost at the village gate, and later Influence lasts
seats: 1
options: { heroes: envoy }
# The Envoy's whole deck is five cards, so they are all in hand.
content:
  cards:
    hike: { copies: 1 }
    shortcut: { copies: 0 }
    sword-arm: { copies: 0 }
    raise-shield: { copies: 0 }
    sling: { copies: 0 }
    poultice: { copies: 0 }
    kindle: { copies: 0 }
    forage: { copies: 0 }
position:
  site[0,1]: village
commands:
  - play hike move
  - play road-talk move
  - step 0,1
  - interact
  - play fair-words influence
expect:
  seat: 0
  fields:
    heroes.hero.turnPhase: action
    points[move]: 0
    points[influence]: 3
  legal: [buy crystal, leave]
  events:
    - { type: PhaseEntered, phase: action, lostMove: 2, lostInfluence: 1 }
