# How memories are worded, and what they are found by. See language/cues.py.
says:
  bought: "The player bought from {name}: {goods}, for {price}."
  sold: "The player sold to {name}: {goods}, for {price}."
  did: "The player did this: {what}."
  granted: "{name} said yes to the player: {what}."
  gave: "The player handed over: {goods}."
  got: "The player got: {goods}."
  refused: "The player was refused: {what}."
  believed: "The player made a claim that {name} believed."
  lied: "The player told {name} something that proved false."
  tricked: "The player tried a trick on {name}."
  persuaded: "The player won {name} over."

first_person: i, my, me, mine, myself, we, our, im
second_person: you, your, yours
idle_words: >-
  a, an, the, i, me, my, mine, myself, we, us, our, you, your, yours, he, him, his, she, her, hers, it, its, they, them, their,
  this, that, these, those, there, here, ll, re, ve, am, is, are, was, were, be, been, being, do, does, did, don, doesn, didn,
  isn, aren, wasn, weren, wouldn, couldn, shouldn, haven, hasn, hadn, have, has, had, having, can, cannot, could, will, would,
  shall, should, may, might, must, not, no, of, to, for, from, with, in, into, on, onto, at, by, up, down, over, off, out, about,
  as, and, or, but, so, if, then, than, because, since, some, any, just, very, really, quite, too, also, now, well, oh, ah, um,
  uh, hm, hmm, ok, okay, yes, yeah, sure, what, which, how, when, where, who, whom, whose, why, one, all, more, most, much, many,
  again, ever, still, only, even, such, while, until, something, anything, thing, things, kind, sort, get, got, gets, going,
  gonna, let, please, thanks, thank, hello, hi, remember, recall, remind, forget, forgot, mention, mentioned, tell, told, say,
  said, know, think, happen, happened, earlier, describe, player, im

topics:
  family: >-
    family, relative, kin, folks, parent, mother, father, sister, brother, aunt, uncle, cousin, niece, nephew, grandmother,
    grandfather, daughter, son
  mother: mother, mum, mom, mummy, mommy, mama, stepmother, stepmum, parent
  father: father, dad, daddy, papa, stepfather, stepdad, parent
  sibling: sibling, brother, sister, twin
  child: child, kid, son, daughter, boy, girl, baby, lad, lass, toddler
  grandparent: grandparent, grandmother, grandfather, grandma, grandpa, granny, grandad, gran, nan
  grandchild: grandchild, grandchildren, grandson, granddaughter
  spouse: spouse, wife, husband, partner, widow, widower, fiancé, fiancée, betrothed, bride, groom
  marriage: >-
    marriage, marry, wed, wedding, engaged, divorce, honeymoon, betrothed, promised to, fiancé, fiancée, bride, groom,
    propose, wife, husband
  romance: >-
    in love, crush, sweetheart, lover, girlfriend, boyfriend, courting, romance, smitten, kiss, beloved, betrothed, darling,
    heartbroken, fancy
  friend: friend, companion, comrade, pal, buddy, mate, ally, friendship
  enemy: enemy, foe, rival, nemesis, adversary, opponent, grudge, compete, hate, revenge, avenge, betray, after me, hunting me
  neighbour: neighbour, neighbor, next door
  quarrel: quarrel, argue, argument, dispute, feud, fall out, fell out, falling out, brawl, squabble
  name: name, call, nickname, surname, christened, alias, known as, go by
  age: age, how old, years old, birthday, born, elderly, old age, retire
  birth: >-
    born, birth, birthplace, birthday, hometown, homeland, native, come from, hail from, grew up, grow up, raised,
    am i from, i'm from, am from, origin, village, home town, home village
  childhood: childhood, youth, grew up, grow up, orphan, orphanage, upbringing, was young, was small, was little
  home: >-
    home, house, cottage, hut, cabin, flat, apartment, dwelling, live in, live at, lodge, rent, room, reside, address, roof,
    live, shack, manor, farmhouse, lodging, landlord, stay at
  work: >-
    work, job, profession, trade, occupation, career, a living, my living, employ, business, craft, smith, blacksmith,
    baker, farmer, miller, carpenter, tailor, weaver, merchant, fisherman, hunter, miner, cook, nurse, clerk, mason,
    butcher, used to be, worked as, guild, wright, cooper, potter, tanner, brewer, shepherd, sailor, soldier, guard,
    servant, maid, midwife, scribe, porter, cobbler, trader, pedlar, tinker, thatcher, boss, hire, apprentice,
    apprenticeship
  wage: wage, salary, earn, income
  money: >-
    money, coin, gold, silver, savings, save up, saving up, cash, fortune, wealth, rich, poor, shilling, crown, copper,
    penny, pence, purse, afford, put aside, nest egg
  debt: debt, owe, loan, lend, borrow, moneylender, creditor, repay, pay back, pay me back
  buying: buy, purchase, sell, sale, price, cost, bargain, trade, shop
  gift: gift, present, donate, keepsake
  inheritance: inherit, inheritance, heir, heirloom, bequeath, legacy, left me
  theft: steal, thief, rob, robbery, burglar, pickpocket, theft, mugged
  crime: >-
    crime, prison, jail, gaol, arrest, fined, punish, convict, sentence, outlaw, guilty, poach, smuggle, murder, locked up,
    behind bars, dungeon, cell, imprison, prisoner, stocks, trial, magistrate, bounty, wanted for
  exile: exile, banish, expel, deport, outcast, throw out, threw, kick, kicked out, cast out, drive out, evict, barred
  deceit: lie, lied, liar, deceive, cheat, trick, fool, fraud, false
  promise: promise, oath, vow, swear, pledge, my word
  secret: secret, password, hide, conceal, stash, bury
  gambling: gamble, bet, wager, dice, cards
  game: game, chess, cards, dice, draughts, checkers, sport, football
  contest: contest, competition, tournament, match, race, champion, prize, win, winner
  study: >-
    study, school, university, college, learn, teach, taught, teacher, lesson, classmate, student, tutor, apprentice,
    degree, educate, schooling, trained, master, mentor, academy, pupil
  reading: read, book, volume, novel, library, author, write
  poetry: poem, poetry, verse, poet, rhyme, ballad
  letter: letter, message, note, papers, document, deed, parcel, scroll
  language: language, speak, tongue, dialect, accent, fluent, elvish, dwarvish, french, latin, spanish, german, translate
  music: >-
    music, instrument, fiddle, violin, lute, harp, flute, drum, bagpipes, piano, guitar, horn, play the, pipes, trumpet,
    lyre, accordion, mandolin, whistle, musician, harmonica
  song: song, sing, sang, hum, tune, melody, music
  art: art, paint, picture, portrait, draw, sketch, carve, sculpt
  stage: stage, theatre, theater, opera, circus, perform, actor, dance, juggle, acrobat
  hobby: >-
    hobby, pastime, spare time, free time, pass the time, collect, knit, sew, whittle, carve, fishing, gardening,
    collection, for fun, evenings, relax, unwind
  skill: skill, talent, knack, good at, ability, imitate, can whistle, can juggle, expert, trick, gifted
  liking: favourite, favorite, love, like, prefer, enjoy, fond, adore, treasure, happy
  disliking: hate, loathe, dislike, detest, despise, can't stand, cannot stand, disgust
  fear: >-
    fear, afraid, scare, terrify, frighten, phobia, dread, terror, panic, scream, terrified, nervous, uneasy, nightmare,
    horror, shudder, petrified
  wish: >-
    wish, hope, ambition, dream, goal, plan, intend, someday, want to become, want to be, some day, one day, future,
    want to open, want to see, aspire, long to, saving up, saving for
  regret: regret, sorry, ashamed, guilt, remorse, mistake, wish i had, should have, never forgave, forgive
  sorrow: sad, grief, grieve, mourn, cry, weep, lonely, miss
  sleep: sleep, slept, asleep, sleepless, insomnia, nap, bed, snore, wake, woke, get up
  dream: dream, dreamt, nightmare, vision
  faith: >-
    god, goddess, pray, worship, religion, religious, faith, temple, church, shrine, priest, saint, deity, devout,
    believe in, monk, nun, abbey, monastery, pilgrim, chapel, holy
  fate: prophecy, fortune teller, foretell, predict, omen, oracle, fate, destiny, seer
  luck: luck, lucky, charm, talisman, amulet, superstition
  spirit: ghost, spirit, phantom, spectre, haunt, wraith
  creature: creature, monster, beast, dragon, troll, giant, goblin, fairy, mermaid, unicorn, werewolf, vampire
  magic: magic, spell, wizard, witch, mage, sorcerer, enchant, curse
  death: >-
    die, death, dead, kill, murder, slay, perish, passed away, funeral, grave, widow, widower, hanged, buried, late husband,
    late wife, passed on, drowned, lost my, deceased
  illness: >-
    ill, illness, sick, disease, fever, cough, plague, ailment, health, unwell, pox, flu, asthma, gout, ail, condition,
    consumption, sickly
  healer: doctor, physician, healer, surgeon, medicine, cure, remedy
  injury: >-
    injure, injury, hurt, wound, break, sprain, twist, scar, bruise, bleed, limp, broken, burn, bite, sting, fracture, maim,
    lame, accident, crippled
  pain: pain, ache, hurt, sore, toothache, headache
  allergy: >-
    allergy, allergic, rash, swell, sneeze, hives, can't eat, intolerant, mustn't eat, cannot eat, makes me sick,
    make me sick, makes me ill, itch, avoid eating
  sight: >-
    eye, eyesight, sight, blind, spectacles, glasses, see well, can't see, cannot see, vision, squint, short-sighted,
    colour-blind, eyepatch
  hearing: ear, hearing, deaf
  smell: smell, scent, odour, odor, perfume, stink, aroma
  face: face, chin, cheek, nose, brow, forehead, lip, beard, jaw
  hair: hair, bald, braid, beard
  mark: scar, tattoo, ink, birthmark, brand
  rescue: rescue, save, drown, pull out, dig out, dug
  loss: lose, missing, vanish, disappear, mislay, lost, gone, dropped, left behind
  finding: find, discover, come across, unearth
  food: >-
    food, eat, meal, dish, supper, dinner, breakfast, lunch, cook, recipe, bread, cheese, soup, stew, pie, cake, meat, nut,
    egg, honey, cabbage, mushroom, walnut, almond, hazelnut, peanut, chestnut, shellfish, oyster, milk, butter, porridge,
    dumpling, sausage, bacon, ham, mutton, beef, pork, onion, garlic, pudding, pastry, biscuit, chocolate, sweets, hungry,
    taste, bake, pancake, pizza, rice
  diet: vegetarian, vegan, meat, diet
  fruit: fruit, apple, pear, plum, cherry, peach, berry, strawberry, grape, orange, orchard
  vegetable: vegetable, carrot, turnip, potato, onion, cabbage, bean, leek, pea
  garden: garden, grow, plant, orchard, farm, crop, harvest, field
  flower: >-
    flower, rose, lily, daisy, violet, tulip, blossom, bloom, poppy, heather, lavender, bluebell, primrose, sunflower,
    orchid, iris, foxglove, marigold, daffodil
  drink: drink, drunk, beverage, wine, beer, ale, cider, mead, rum, whisky, brandy, tea, coffee, alcohol, sober
  inn: inn, tavern, pub, alehouse, bar, innkeeper, landlady, barkeep, hostel
  animal: >-
    animal, pet, dog, cat, horse, ferret, rabbit, goat, bird, parrot, rat, fox, bear, wolf, hound, puppy, kitten, pony,
    mule, donkey, pig, sheep, cow, deer, badger, otter, hare, mouse, snake, toad, frog, tortoise, lizard, monkey, hedgehog,
    squirrel, boar, goose, crow, raven, owl
  dog: dog, puppy, pup, hound, terrier, mastiff, spaniel
  cat: cat, kitten, tomcat
  horse: horse, mare, stallion, pony, foal, steed, mount, donkey, mule
  livestock: livestock, cattle, herd, flock, sheep, lamb, cow, goat, pig, ox
  bird: >-
    bird, parrot, owl, crow, raven, hawk, falcon, goose, duck, hen, chicken, pigeon, sparrow, curlew, heron, gull, lark,
    robin, wren, finch, thrush, magpie, swan, eagle, dove, nightingale, canary, starling, rooster, feather
  fish: fish, trout, salmon, pike, carp, eel, herring, cod
  insect: insect, bug, spider, bee, wasp, moth, beetle, ant, fly, flea, hornet, cricket, butterfly, centipede, worm
  colour: >-
    colour, color, red, blue, green, yellow, purple, brown, pink, black, white, grey, gray, orange, crimson, scarlet, shade,
    hue
  clothes: >-
    clothes, wear, cloak, coat, dress, shirt, hat, cap, boots, shoes, gloves, scarf, jacket, trousers, skirt, hood, belt,
    stocking, sock, apron, garment, outfit, helmet, armour
  jewel: jewel, jewellery, jewelry, ring, necklace, locket, brooch, bracelet, pendant, keepsake, heirloom
  weapon: >-
    weapon, sword, blade, dagger, knife, axe, bow, spear, mace, gun, crossbow, sling, club, hammer, sabre, rapier, staff,
    pistol, armed
  war: war, army, soldier, military, navy, fleet, battle, siege, regiment, archer, mercenary, veteran, enlist
  journey: >-
    journey, travel, trip, destination, on my way, heading, bound for, voyage, walked here, came here, road, pilgrimage,
    caravan, set out, arrive, trek, wander, headed
  return: return, come back, be back, go back
  ship: >-
    ship, boat, vessel, ferry, barge, sail, sailor, seasick, shipwreck, shipwrecked, stranded, captain, crew, deck, mast,
    sea, harbour, port, schooner, galley, raft
  cart: cart, wagon, carriage, coach, car, wheel
  swimming: swim, swam, dive, underwater, drown
  mountain: mountain, peak, summit, hill, climb, cliff, height
  weather: weather, rain, snow, storm, thunder, lightning, wind, fog, frost, sunshine
  season: season, spring, summer, autumn, winter, time of year
  fire: fire, burn, flame, blaze
  tree: tree, oak, elm, ash, birch, willow, pine, yew, beech, maple, wood, forest
  limb: arm, leg, hand, foot, finger, thumb, toe, knee, ankle, wrist, elbow, shoulder, rib, limb, left-handed, right-handed
  tooth: tooth, toothache, dentist
  keepsake: keepsake, memento, souvenir, remember her by, remember him by, remind me of, possession, carry, keep with me
  water: river, lake, stream, pond, sea, ocean, coast, shore, water, flood
  town: town, city, village, hamlet, capital, country, island, valley
  hour: o'clock, what time, dawn, dusk, midnight, noon, sunrise, sunset
  day: monday, tuesday, wednesday, thursday, friday, saturday, sunday, weekday, which day, what day
  month: >-
    january, february, april, june, july, august, september, october, november, december, month, midsummer, midwinter,
    solstice
  habit: habit, always, every morning, every night, every day, routine, ritual, custom, smoke, pipe
