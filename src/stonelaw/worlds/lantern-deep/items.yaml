# An id from the starter equipment brings its rules and its names.
items:
  longsword: {aliases: {en: [sword], ru: [меч]}}
  shield:
  dagger: {aliases: {en: [knife], ru: [нож]}}
  rope_hempen_50_feet: {name: {en: rope, ru: верёвка}, aliases: {en: [hempen rope], ru: [канат]}}
  potion_of_healing:
    aliases: {en: [healing potion, potion, flask], ru: [лечебное зелье, зелье, фляжка, фляга]}
  silver_nugget:
    name: {en: silver nugget, ru: серебряный самородок}
    aliases: {en: [nugget], ru: [самородок]}
    description: {en: As big as a hen's egg. Finn would buy it., ru: С куриное яйцо. Финн такой купит.}
  lamplighter_blade:
    name: {en: lamplighter's blade, ru: клинок фонарщика}
    aliases: {en: [magic sword, blade], ru: [волшебный меч, клинок]}
    description: {en: "A short sword, warm to the touch.", ru: "Короткий меч, тёплый на ощупь."}
  miners_charm:
    name: {en: miner's charm, ru: горняцкий оберег}
    aliases: {en: [charm, amulet], ru: [оберег, амулет]}
    description: {en: A tin canary on a bootlace. Falling rocks tend to miss it., ru: Жестяная канарейка на шнурке. Камни падают мимо неё.}

rulesets:
  fifth:
    equipment:
      lamplighter_blade: {like: shortsword, bonus: 1}
      miners_charm: {kind: trinket, ac: 1, saves: 1}
