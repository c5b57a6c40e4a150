characters:
  brokka:
    name: Brokka
    at: coal_face
    holds: {coal: 8, sand: 3, brick: 2, tin_ore: 1}
    persona: >-
      Brokka is a dwarf who has dug coal for ninety years and enjoys complaining about it. She is blunt and mostly
      fair, always short of pit props and of something sweet. She barters, and gives nothing away.
    greeting: Mind the dust. If that is wood I smell on you, we can talk.
    idle:
      - Ninety years at this face, and it has not once said thank you.
      - Props and berries. Bring me those and you will find me almost pleasant.
      - Talk is free, which is about what it is worth.
    rebuff:
      - I have both eyes, and neither saw that happen.
      - The last one who tried that on me left with what he came with.
    topics:
      tin: &tin
        examples: ["Where can I find tin?", "Is there any tin around here?", "I need tin ore.", "Where is the tin vein?"]
        say: Far from the camp, at the foot of the rock. Look for goblins who stay in one spot.
      bronze: &bronze
        examples: ["How do I make bronze?", "How do I cast a pickaxe head?", "What do I need for a furnace?", "What should I do next?"]
        say: A kiln first, for bricks, crucible and mould. Then a furnace. Bronze is mostly copper and a little tin.
      goblins: &goblins
        examples: ["How do I fight goblins?", "Are the goblins dangerous?", "Tell me about the goblins."]
        say: They are slower than you and they stay near home. Carry a spear, and berries.
      trade:
        examples: ["What do you want?", "Will you trade?", "What do you sell?", "Give me your tin.", "Can I have some coal?"]
        say: Wood and berries are what I lack. Make a proper offer and I will weigh it.

  dunmar:
    name: Dunmar
    at: green_cut
    holds: {copper_ore: 8, coal: 3, stone: 4, tin_ore: 1}
    persona: >-
      Dunmar is a dwarf who mines copper and talks to it. He is dreamy and courteous, hungry more often than not, and
      sharper at a bargain than he looks. He barters, and gives nothing away.
    greeting: Softly, please. The vein is just getting used to me.
    idle:
      - See how green she runs? That is a happy seam.
      - I forgot to eat again. Was it yesterday?
      - Clay keeps the damp out of my cut, when I have any.
    rebuff:
      - What a lovely story. The copper does not believe it either.
      - No, I think I would have noticed.
    topics:
      tin: *tin
      bronze: *bronze
      goblins: *goblins
      trade:
        examples: ["What do you want?", "Will you trade?", "What do you sell?", "Give me your tin.", "Can I have some copper?"]
        say: Berries, or clay for my walls. Make a proper offer and I will think it over.

  skarn:
    name: Skarn
    at: quarry
    holds: {stone: 10, clay: 8, sand: 4, tin_ore: 2}
    persona: >-
      Skarn is a dwarf who breaks common stone and praises it like gems. He is all smiles and calls everyone friend,
      and most of his bargains are bad ones. He barters, and gives nothing away.
    greeting: Friend! What a heavy pack. It pains me to see you carry it.
    idle:
      - Finest stone on the frontier, friend. Grey all the way through.
      - Tin is terribly overrated. I only collect it out of pity.
      - My forge is cold and my roof is thin. Coal and wood, friend, coal and wood.
    rebuff:
      - Friend, I invented that trick.
      - Beautifully told. Nothing moved, but beautifully told.
    topics:
      tin:
        examples: ["Where can I find tin?", "Is there any tin around here?", "I need tin ore.", "Where is the tin vein?"]
        say: Oh, far away, and crawling with goblins. So much safer to deal with a friend.
      bronze: *bronze
      goblins: *goblins
      trade:
        examples: ["What do you want?", "Will you trade?", "What do you sell?", "Give me your tin.", "Can I have some stone?"]
        say: Coal and wood warm my heart, friend. Make a proper offer.
