rulesets:
  fifth:
    refuge: inn
    max_level: 3
    long_rest: at(player, inn) or at(player, pithead) or at(player, shrine)
    haggling:
      finn: {band: medium, discount: 20, markup: 10}
      snik: {band: easy, discount: 10, markup: 10}
    # With the fights, these bring level 2 at the pithead and level 3 before the Deep.
    milestones:
      past_the_toll: {when: toll_over, xp: 200}
      reached_the_mine: {when: "at(player, pithead)", xp: 100}
      saved_tobin: {when: tobin_free, xp: 150}

    monsters:
      snuffer:
        like: cultist
        name: {en: snuffer, ru: гасильщик}
        aliases: {en: [cultist], ru: [культист, сектант]}
      warden:
        like: ghoul
        name: {en: Hollow Warden, ru: Пустой Смотритель}
        aliases: {en: [warden, boss, ghoul], ru: [смотритель, босс, упырь]}
        hp: 27

    encounters:
      toll:
        name: {en: the goblins' toll, ru: гоблинская застава}
        description:
          en: '"Toll!" squeaks someone in a miner''s helmet, on top of the cart. You could pay ten gold, fight, or talk your way past.'
          ru: «Пошлина!» — пищит с телеги кто-то в горняцкой каске. Можно заплатить десять золотых, подраться или договориться.
        at: road
        foes: {goblin: 1}
        more: {goblin: 1}
        starts: provoked
        guards: [pithead]
        retreat: square
        flee: easy
        parley: {band: medium, skills: [persuasion, intimidation, deception]}
        xp: 0  # a milestone, so that paying counts too
        won:
          once: true
          then: [pay: 6 gold]
          granted: {en: The toll box is yours. Business had been slow., ru: Ящик с пошлиной теперь твой. Дела у заставы шли неважно.}
        parleyed:
          granted:
            en: After some thought, the toll is waived for official visitors. The toll-keeping moves to another road.
            ru: После недолгих раздумий выясняется, что с важных гостей пошлину не берут. Застава переезжает на другую дорогу.
      shift:
        name: {en: the night shift, ru: ночная смена}
        description:
          en: The night shift of two hundred years ago lays down its picks and turns to look at you.
          ru: Ночная смена двухсотлетней давности откладывает кирки и оборачивается к тебе.
        at: hall
        foes: {skeleton: 1}
        more: {skeleton: 1}
        retreat: pithead
        flee: easy
        xp: 300
        won:
          once: true
          then: [pay: 12 gold]
          granted: {en: Among the bones lies a very old pay packet., ru: Среди костей лежит очень старая получка.}
      rats:
        name: {en: the rats, ru: крысы}
        description:
          en: The water ripples. The rats down here are the size of terriers.
          ru: По воде идёт рябь. Крысы здесь ростом с терьера.
        at: gallery
        foes: {giant_rat: 2}
        more: {giant_rat: 1}
        retreat: hall
        flee: very_easy
        parley: {band: easy, skills: [animal_handling, intimidation]}
        xp: 100
        parleyed:
          granted: {en: The rats think better of it and swim away., ru: Крысы передумывают и уплывают.}
      vigil:
        name: {en: the Snuffers' vigil, ru: бдение гасильщиков}
        description:
          en: '"The dead have slept long enough," says a grey hood on the stair. It does not sound sure. It might listen to reason.'
          ru: «Мёртвые своё отоспали», — говорит серый капюшон на лестнице. Звучит неуверенно. Пожалуй, его можно переубедить.
        at: shrine
        foes: {snuffer: 2}
        more: {snuffer: 1}
        starts: provoked
        guards: [deep]
        retreat: hall
        flee: easy
        parley: {band: medium, skills: [persuasion, intimidation, deception, religion]}
        xp: 300
        won:
          once: true
          then: [give: potion_of_healing]
          granted: {en: They had packed for emergencies., ru: На крайний случай у них было припасено зелье.}
        parleyed:
          once: true
          then: [give: potion_of_healing]
          granted:
            en: The hoods come off. They only joined for the robes. They leave you a potion and go home.
            ru: Капюшоны слетают. Они и вступили-то ради балахонов. Тебе оставляют зелье и расходятся по домам.
      warden:
        name: {en: the last watch, ru: последняя вахта}
        description:
          en: What is left of the warden climbs down from the Lantern, wick-shears in hand. "Lights out," it says.
          ru: То, что осталось от смотрителя, слезает с Фонаря с ножницами для фитиля. «Гасим свет», — говорит оно.
        at: deep
        foes: {warden: 1}
        more: {skeleton: 1}
        retreat: shrine
        flee: medium
        parley: {band: hard, skills: [persuasion, religion], when: "knows(player, warden_name)"}
        xp: 450
        won:
          granted:
            en: The shears ring on the stone. The Great Lantern hangs dark, waiting to be lit.
            ru: Ножницы звенят о камень. Великий Фонарь тёмен и ждёт, когда его зажгут.
        parleyed:
          granted:
            en: At the sound of his name the warden stops. "Is my shift over?" He lies down. The Great Lantern waits to be lit.
            ru: Услышав своё имя, смотритель замирает. «Моя смена кончилась?» Он ложится. Великий Фонарь ждёт, когда его зажгут.

    checks:
      cart:
        at: road
        name: {en: ore cart, ru: телега}
        aliases: {en: [cart, wagon], ru: [повозка, воз]}
        about: {en: search the cart, ru: обыскать телегу}
        skills: [investigation, perception]
        band: easy
        when: toll_over
        success:
          then: [pay: 5 gold]
          granted: {en: The carter kept his savings under the seat., ru: Возчик хранил сбережения под сиденьем.}
        failure:
          granted: {en: "Gravel, and more gravel.", ru: Щебень и ещё раз щебень.}
      chandelier:
        at: hall
        name: {en: chandelier, ru: люстра}
        aliases: {en: [chain], ru: [цепь]}
        about: {en: swing from the chandelier, ru: прыгнуть с люстры на врага}
        skills: [acrobatics, athletics]
        band: easy
        strikes: 3d6
        hurts: 1d4
        success:
          granted: {en: You sweep across the hall and arrive boots first., ru: Ты проносишься через весь зал и врезаешься сапогами вперёд.}
        failure:
          granted: {en: The chandelier goes one way and you go the other., ru: "Люстра летит в одну сторону, а ты в другую."}
      beam:
        at: gallery
        name: {en: fallen beam, ru: балка}
        aliases: {en: [beam, timber, Tobin, boy], ru: [бревно, Тобин, мальчик]}
        about: {en: lift the beam, ru: поднять балку}
        skills: [athletics]
        band: medium
        when: rats_over and not tobin_free
        retry: rest
        success:
          then: [set: tobin_free, move: {tobin: inn}]
          granted:
            en: The beam rises a hand's breadth, and another. Tobin wriggles out, hugs you, and runs for home.
            ru: Балка поднимается на ладонь, потом ещё на одну. Тобин выбирается наружу, обнимает тебя и мчится домой.
        failure:
          granted: {en: "It will not budge. A rope would do it, or a night's sleep.", ru: Ни с места. Нужна верёвка или ночь сна.}
      glint:
        at: gallery
        name: {en: glint, ru: блеск}
        aliases: {en: [water], ru: [вода, блестит, дно]}
        about: {en: search under the water, ru: пошарить под водой}
        skills: [perception, investigation, athletics]
        band: easy
        when: rats_over
        success:
          then: [give: silver_nugget]
          granted: {en: Your fingers close on something heavy., ru: Пальцы смыкаются на чём-то тяжёлом.}
        failure:
          granted: {en: It was a spoon. You drop it., ru: Это была ложка. И она выскальзывает.}
      chest:
        at: shrine
        name: {en: stone chest, ru: каменный сундук}
        aliases: {en: [chest, runes, lock], ru: [сундук, руны, замок]}
        about: {en: open the rune chest, ru: открыть сундук с рунами}
        skills: [investigation, arcana, religion, sleight_of_hand, athletics]
        band: medium
        when: vigil_over
        retry: rest
        hurts: 1d4
        success:
          once: true
          scope: world
          then: [give: lamplighter_blade]
          granted:
            en: The lid slides back. Inside lies a short sword, warm as a lamp. Equip it to fight with it.
            ru: Крышка отъезжает. Внутри короткий меч, тёплый, как лампа. Возьми его в руку, чтобы им сражаться.
        failure:
          granted: {en: The runes spit sparks at you. Sleep on it., ru: Руны плюются искрами. Утро вечера мудренее.}
      vat:
        at: deep
        name: {en: vat of oil, ru: чан с маслом}
        aliases: {en: [vat, oil, trestle], ru: [чан, масло, козлы]}
        about: {en: tip the vat of oil, ru: опрокинуть чан с маслом}
        skills: [athletics, sleight_of_hand, investigation]
        band: easy
        strikes: 3d6
        success:
          granted: {en: "The vat goes over, a spark finds it, and the floor roars.", ru: "Чан падает, искра находит масло, и пол с рёвом вспыхивает."}
        failure:
          granted: {en: The vat rocks and settles., ru: Чан качается и встаёт на место.}
