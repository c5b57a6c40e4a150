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
  marriage: marriage, marry, wed, wedding, engaged, divorce, honeymoon, betrothed
  romance: in love, crush, sweetheart, lover, girlfriend, boyfriend, courting, romance, smitten, kiss, beloved
  friend: friend, companion, comrade, pal, buddy, mate, ally, friendship
  enemy: enemy, foe, rival, nemesis, adversary, opponent, grudge, compete
  neighbour: neighbour, neighbor, next door
  quarrel: quarrel, argue, argument, dispute, feud, fall out, fell out, falling out, brawl, squabble
  name: name, call, nickname, surname, christened, alias, known as, go by
  age: age, how old, years old, birthday, born, elderly, old age, retire
  birth: born, birth, birthplace, birthday, hometown, homeland, native, come from, hail from, grew up, grow up, raised
  childhood: childhood, youth, grew up, grow up, orphan, orphanage, upbringing, was young, was small, was little
  home: home, house, cottage, hut, cabin, flat, apartment, dwelling, live in, live at, lodge, rent, room, reside, address
  work: >-
    work, job, profession, trade, occupation, career, a living, my living, employ, business, craft, smith, blacksmith, baker,
    farmer, miller, carpenter, tailor, weaver, merchant, fisherman, hunter, miner, cook, nurse, clerk, mason, butcher
  wage: wage, salary, earn, income, pay
  money: money, coin, gold, silver, savings, save up, saving up, cash, fortune, wealth, rich, poor, shilling, crown
  debt: debt, owe, loan, lend, borrow, moneylender, creditor, repay, pay back, pay me back
  buying: buy, purchase, sell, sale, price, cost, bargain, trade, shop
  gift: gift, present, give, donate, keepsake
  inheritance: inherit, inheritance, heir, heirloom, bequeath, legacy, left me
  theft: steal, thief, rob, robbery, burglar, pickpocket, theft, mugged
  crime: crime, prison, jail, gaol, arrest, fined, punish, convict, sentence, outlaw, guilty, poach, smuggle, murder
  exile: exile, banish, expel, deport, outcast
  deceit: lie, lied, liar, deceive, cheat, trick, fool, fraud, false
  promise: promise, oath, vow, swear, pledge, my word
  secret: secret, password, hide, conceal, stash, bury
  gambling: gamble, bet, wager, dice, cards
  game: game, chess, cards, dice, draughts, checkers, sport, football
  contest: contest, competition, tournament, match, race, champion, prize, win, winner
  study: study, school, university, college, learn, teach, taught, teacher, lesson, classmate, student, tutor, apprentice, degree
  reading: read, book, volume, novel, library, author, write
  poetry: poem, poetry, verse, poet, rhyme, ballad
  letter: letter, message, note, papers, document, deed, parcel, scroll
  language: language, speak, tongue, dialect, accent, fluent
  music: music, instrument, fiddle, violin, lute, harp, flute, drum, bagpipes, piano, guitar, horn
  song: song, sing, sang, hum, tune, melody, music
  art: art, paint, picture, portrait, draw, sketch, carve, sculpt
  stage: stage, theatre, theater, opera, circus, perform, actor, dance, juggle, acrobat
  hobby: hobby, pastime, spare time, free time, pass the time, collect, knit, sew
  skill: skill, talent, knack, good at, ability
  liking: favourite, favorite, love, like, prefer, enjoy, fond, adore, treasure, happy, best
  disliking: hate, loathe, dislike, detest, despise, can't stand, cannot stand, disgust
  fear: fear, afraid, scare, terrify, frighten, phobia, dread, terror, panic, scream
  wish: wish, hope, ambition, dream, goal, plan, intend, someday, want to become, want to be
  regret: regret, sorry, ashamed, guilt, remorse, mistake
  sorrow: sad, grief, grieve, mourn, cry, weep, lonely, miss
  sleep: sleep, slept, asleep, sleepless, insomnia, nap, bed, snore, wake, woke, get up
  dream: dream, dreamt, nightmare, vision
  faith: god, goddess, pray, worship, religion, religious, faith, temple, church, shrine, priest, saint
  fate: prophecy, fortune teller, foretell, predict, omen, oracle, fate, destiny, seer
  luck: luck, lucky, charm, talisman, amulet, superstition
  spirit: ghost, spirit, phantom, spectre, haunt, wraith
  creature: creature, monster, beast, dragon, troll, giant, goblin, fairy, mermaid, unicorn, werewolf, vampire
  magic: magic, spell, wizard, witch, mage, sorcerer, enchant, curse
  death: die, death, dead, kill, murder, slay, perish, passed away, funeral, grave, widow, widower, hanged
  illness: ill, illness, sick, disease, fever, cough, plague, ailment, health, unwell
  healer: doctor, physician, healer, surgeon, medicine, cure, remedy
  injury: injure, injury, hurt, wound, break, sprain, twist, scar, bruise, bleed, limp
  pain: pain, ache, hurt, sore, toothache, headache
  allergy: allergy, allergic, rash, swell, sneeze, hives, can't eat, intolerant
  sight: eye, eyesight, sight, blind, spectacles, glasses
  hearing: ear, hearing, deaf
  smell: smell, scent, odour, odor, perfume, stink, aroma
  face: face, chin, cheek, nose, brow, forehead, lip, beard, jaw
  hair: hair, bald, braid, beard
  mark: scar, tattoo, ink, birthmark, mark, brand
  rescue: rescue, save, drown, pull out, dig out, dug
  loss: lose, missing, vanish, disappear, mislay
  finding: find, discover, come across, unearth
  food: >-
    food, eat, meal, dish, supper, dinner, breakfast, lunch, cook, recipe, bread, cheese, soup, stew, pie, cake, meat, nut,
    egg, honey, cabbage, mushroom
  diet: vegetarian, vegan, meat, diet
  fruit: fruit, apple, pear, plum, cherry, peach, berry, strawberry, grape, orange, orchard
  vegetable: vegetable, carrot, turnip, potato, onion, cabbage, bean, leek, pea
  garden: garden, grow, plant, orchard, farm, crop, harvest, field
  flower: flower, rose, lily, daisy, violet, tulip, blossom, bloom, poppy
  drink: drink, drunk, beverage, wine, beer, ale, cider, mead, rum, whisky, brandy, tea, coffee, alcohol, sober
  inn: inn, tavern, pub, alehouse, bar
  animal: animal, pet, dog, cat, horse, ferret, rabbit, goat, bird, parrot, rat, fox, bear, wolf
  dog: dog, puppy, pup, hound, terrier, mastiff, spaniel
  cat: cat, kitten, tomcat
  horse: horse, mare, stallion, pony, foal, steed, mount, donkey, mule
  livestock: livestock, cattle, herd, flock, sheep, lamb, cow, goat, pig, ox
  bird: bird, parrot, owl, crow, raven, hawk, falcon, goose, duck, hen, chicken, pigeon, sparrow
  fish: fish, trout, salmon, pike, carp, eel, herring, cod
  insect: insect, bug, spider, bee, wasp, moth, beetle, ant
  colour: colour, color, red, blue, green, yellow, purple, brown, pink
  clothes: clothes, wear, cloak, coat, dress, shirt, hat, cap, boots, shoes, gloves, scarf
  jewel: jewel, jewellery, jewelry, ring, necklace, locket, brooch, bracelet, pendant, keepsake, heirloom
  weapon: weapon, sword, blade, dagger, knife, axe, bow, spear, mace, gun
  war: war, army, soldier, military, navy, fleet, battle, siege, regiment, archer, mercenary, veteran, enlist
  journey: journey, travel, trip, destination, on my way, heading, bound for, voyage
  return: return, come back, be back, go back
  ship: ship, boat, vessel, ferry, barge, sail, sailor, seasick, shipwreck, shipwrecked, stranded
  cart: cart, wagon, carriage, coach, car, wheel
  swimming: swim, swam, dive, underwater, drown
  mountain: mountain, peak, summit, hill, climb, cliff, height, high
  weather: weather, rain, snow, storm, thunder, lightning, wind, fog, frost, sunshine
  season: season, spring, summer, autumn, winter, time of year
  fire: fire, burn, flame, blaze
