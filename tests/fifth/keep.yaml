stonelaw: 1
title: The Keep
currency: {gold: 100, copper: 1}
items: [potion_of_healing, greatsword, plate_armor, half_plate_armor, ring_of_protection, moon_blade, fire_scroll, acid_vial, gem, seal]
flags: {hired: , shaken: , door_open: {scope: world}}
player: {at: inn, purse: 100 gold}
places:
  inn: {exits: [yard, gate, loft]}
  yard: {exits: [inn]}
  gate: {exits: [inn, vault], holds: [seal]}
  vault: {exits: [gate], holds: [moon_blade, plate_armor, half_plate_armor, ring_of_protection, fire_scroll, acid_vial]}
  loft: {exits: [inn], holds: [greatsword]}
characters:
  finn:
    at: inn
    purse: 10 gold
    holds: {potion_of_healing: 3}
    sells: {potion_of_healing: 999}
    buys: {potion_of_healing: 500, shield: 100}
    actions:
      hire: {then: {set: hired}}
      restock: {then: {clear: raid_over}}
quests:
  clear_the_yard: {started: hired, done: raid_over}
events:
  truce: {then: {set: raid_over}}
  summons: {then: {move: inn}}
rulesets:
  fifth:
    long_rest: at(player, inn)
    equipment:
      moon_blade: {like: longsword, bonus: 1}
      fire_scroll: {use: burning_hands}
    encounters:
      raid:
        at: yard
        foes: {goblin: 1}
        more: {goblin: 1}
        parley: hard
        won: [{then: {pay: 5 gold}}, {then: {give: gem}, once: true, scope: world}]
        fled: {then: {set: shaken}}
        lost: {then: {set: shaken}}
      watch: {at: gate, foes: [ogre], starts: provoked, guards: vault, parley: {band: medium, skills: persuasion}, flee: never}
    checks:
      rafters: {at: loft, skills: [athletics, acrobatics], success: {then: {give: gem}}, hurts: 3d6, xp: 25}
      hatch: {at: loft, skills: sleight_of_hand, retry: rest, success: {then: {set: door_open}}}
      cart: {at: yard, skills: athletics, band: easy, strikes: 2d6}
    haggling: {finn: {discount: 20, markup: 10}}
    milestones: {hired: {when: hired, xp: 10}}
