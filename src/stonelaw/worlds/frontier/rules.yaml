rulesets:
  frontier:
    goal: pickaxe_head

    # A tile that is gathered from next to it. It holds `stock`, and one more grows every `regrows` ticks.
    # The map has `patches` of `size` tiles, each at least `beyond` steps from the camp.
    deposits:
      tree:        {gives: wood,       ticks: 2, stock: 4, regrows: 200,  patches: 26, size: 7}
      berry_bush:  {gives: berries,    ticks: 1, stock: 3, regrows: 150,  patches: 12, size: 2}
      boulder:     {gives: stone,      ticks: 3, stock: 4, regrows: 400,  patches: 14, size: 3}
      clay_bank:   {gives: clay,       ticks: 2, stock: 4, regrows: 300,  patches: 9,  size: 3, by: water}
      sand_bar:    {gives: sand,       ticks: 2, stock: 4, regrows: 300,  patches: 5,  size: 2, by: water}
      coal_seam:   {gives: coal,       ticks: 4, stock: 4, regrows: 500,  patches: 9,  size: 3, by: rock, tool: hammer, beyond: 8}
      copper_vein: {gives: copper_ore, ticks: 4, stock: 3, regrows: 500,  patches: 8,  size: 3, by: rock, tool: hammer, beyond: 10}
      tin_vein:    {gives: tin_ore,    ticks: 6, stock: 2, regrows: 1500, patches: 3,  size: 1, by: rock, tool: hammer, beyond: 26, guards: 2}

    # `needs` is used up, a `tool` is only held, and the station named by `at` must be within reach.
    recipes:
      workbench:    {needs: {wood: 4}, ticks: 4, station: true}
      club:         {needs: {wood: 2}, ticks: 2}
      hammer:       {needs: {wood: 1, stone: 2}, at: workbench, ticks: 3}
      spear:        {needs: {wood: 2, stone: 1}, at: workbench, ticks: 3}
      kiln:         {needs: {stone: 4, clay: 2}, ticks: 6, station: true}
      brick:        {needs: {clay: 2, wood: 1}, at: kiln, ticks: 4, makes: 2}
      crucible:     {needs: {clay: 3, coal: 1}, at: kiln, ticks: 5}
      mould:        {needs: {clay: 2, sand: 2, wood: 1}, at: kiln, ticks: 5}
      furnace:      {needs: {brick: 4, stone: 4}, tool: hammer, ticks: 8, station: true}
      copper_ingot: {needs: {copper_ore: 2, coal: 1}, at: furnace, ticks: 5}
      tin_ingot:    {needs: {tin_ore: 2, coal: 1}, at: furnace, ticks: 5}
      bronze_ingot: {needs: {copper_ingot: 3, tin_ingot: 1, coal: 1}, tool: crucible, at: furnace, ticks: 6, makes: 2}
      bronze_sword: {needs: {bronze_ingot: 1, wood: 1}, tool: hammer, at: workbench, ticks: 6}
      pickaxe_head: {needs: {bronze_ingot: 3, mould: 1, coal: 2}, tool: crucible, at: furnace, ticks: 10}

    weapons: {club: 2, hammer: 2, spear: 3, bronze_sword: 6}   # damage; bare hands do 1
    foods: {berries: 3}                                        # hit points healed

    goblins: {hp: 7, damage: 3, notice: 6, roamers: 6, returns: 400, loot: [berries, coal, copper_ore, stone, wood]}

    # What raw goods are worth to anyone. A made thing is worth what went into it, and one more.
    worth: {wood: 2, berries: 2, stone: 2, clay: 2, sand: 3, coal: 4, copper_ore: 5, tin_ore: 30}

    # A dwarf pays double for what they crave. `guile` is how many offers in a hundred are swindles.
    dwarves:
      brokka: {mines: coal_seam,   craves: [wood, berries], guile: 30}
      dunmar: {mines: copper_vein, craves: [berries, clay], guile: 45}
      skarn:  {mines: boulder,     craves: [coal, wood],    guile: 70}
