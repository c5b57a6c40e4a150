places:
  square:
    name: {en: Wickford square, ru: Площадь Уикфорда}
    aliases: {en: [square, town, Wickford], ru: [площадь, город, Уикфорд]}
    description:
      en: Every window has a candle in it, at noon. The miners sit along the edge of the well with their feet off the ground.
      ru: В каждом окне горит свеча, хотя сейчас полдень. Горняки сидят на краю колодца, поджав ноги подальше от земли.
    exits:
      shop: true
      inn: true
      road: &gate
        when: hired
        examples:
          en: [I head for the mine., I leave town., I hit the road., We set out., I go through the gate.,
            I go to the mine., Go to the mine., Head to the mine., I head to the mine.,
            Let's go to the mine., We go to the mine., To the mine!]
          ru: [Иду к шахте., Выхожу из города., В путь., Отправляемся., Выхожу за ворота.]
        refused:
          en: The gate stays shut to anyone who is not on the reeve's business. Ask her for work.
          ru: Ворота открывают только тем, кто идёт по делу старосты. Спроси у неё о работе.
  shop:
    name: {en: Finn's shop, ru: Лавка Финна}
    aliases: {en: [shop, store], ru: [лавка, магазин]}
    description:
      en: Picks, pans and second-hand armour, some of it only slightly bitten.
      ru: Кирки, котелки и подержанные доспехи. Некоторые почти не погрызены.
    exits:
      square: &outside {examples: {en: [I go outside., I leave., I step out.], ru: [Выхожу на улицу., Выхожу., Ухожу.]}}
      inn: true
      road: *gate
  inn:
    name: {en: Canary inn, ru: Трактир «Канарейка»}
    aliases: {en: [inn, tavern, Canary], ru: [трактир, таверна, Канарейка, постоялый двор]}
    description:
      en: Warm, low and smelling of onions. Something under the cellar hatch has a grudge against the wardrobe. Heroes sleep here for free.
      ru: Тепло, тесно и пахнет луком. Кто-то под люком в погреб невзлюбил здешний шкаф. С героев за ночлег не берут.
    exits: {square: *outside, shop: true, road: *gate}
    actions:
      push_wardrobe:
        about: {en: push the wardrobe onto the hatch, ru: задвинуть шкаф на люк}
        examples:
          en: [I push the wardrobe back., I move the wardrobe., I shove the wardrobe into place., I help with the wardrobe.,
            I slide the wardrobe over., I put my shoulder to the wardrobe.]
          ru: [Задвигаю шкаф обратно на люк., Двигаю шкаф., Толкаю шкаф на место., Помогаю со шкафом., Закрываю люк., Наваливаюсь на шкаф.]
        then: [set: hatch_shut]
        once: true
        again: {en: The wardrobe is where it should be., ru: "Шкаф уже стоит, где надо."}
        granted:
          en: You put your shoulder to it. The hatch thumps three times, sulkily, and is still. Greta breathes again.
            Now she might spare you a flask, and tell you about the warden.
          ru: Ты наваливаешься плечом. Люк трижды обиженно бухает и затихает. Грета переводит дух.
            Теперь у неё можно попросить фляжку и расспросить о смотрителе.

characters:
  maud:
    name: {en: Reeve Maud, ru: Староста Марта}
    aliases: {en: [reeve, mayor, Maud], ru: [староста, Марта]}
    at: square
    purse: 500 gold  # the reward, for each of five
    persona:
      en: >-
        Maud is the reeve of Wickford, and has not slept in nine nights. She is blunt and fair.
        She pays when the Great Lantern burns again, and she can see from the square whether it does.
      ru: >-
        Марта, староста Уикфорда, не спала девять ночей. Она резка и справедлива.
        Она заплатит, когда Великий Фонарь снова загорится, а горит ли он, ей видно с площади.
    greeting:
      - when: town_saved
        say: {en: I slept. Eleven hours. Bless you., ru: Я выспалась. Одиннадцать часов. Храни тебя небо.}
      - when: lantern_lit
        say: {en: "There is light in the well! Tell me it is done.", ru: "В колодце свет! Скажи мне, что дело сделано."}
      - when: hired
        say: {en: The mine is at the end of the road. It is still dark., ru: Шахта в конце дороги. Там всё ещё темно.}
      - say: {en: "You are armed and you are awake. Are you looking for work?", ru: "При оружии и на ногах. Работа не нужна?"}
    idle:
      - {en: "It knocks in threes. You get used to it. No, you do not.", ru: "Стучит по три раза. К этому привыкаешь. Нет, не привыкаешь."}
      - {en: Greta knew the old warden best. Ask her about him., ru: Старого смотрителя лучше всех знала Грета. Расспроси её о нём.}
    rebuff:
      - {en: "I have been awake nine nights, and I still did not dream that.", ru: "Я девять ночей не спала, но такое мне даже не мерещилось."}
    topics:
      candles:
        examples:
          en: ["What are the candles for?", "Why all the candles?", "What is with the candles?", "What is that knocking?", "What is going on?"]
          ru: ["Зачем столько свечей?", "Почему горят свечи?", "Что это стучит?", "Что у вас стряслось?", "Что происходит?"]
        say:
          - when: not lantern_lit
            say:
              en: The Great Lantern went out, and the dead are waking. Candles help, or so we tell the children. There is work in it for you.
              ru: Великий Фонарь погас, и мертвецы просыпаются. Свечи помогают, так мы говорим детям. Для тебя тут есть работа.
      wages:
        examples:
          en: ["How much does it pay?", "What is the reward?", "How much will you pay?", "What is in it for me?"]
          ru: ["Сколько заплатите?", "А сколько платят?", "Какая награда?", "Что мне за это будет?"]
        say: {en: "A hundred gold each, when the Lantern burns and not before.", ru: "По сто золотых каждому, когда Фонарь загорится, и не раньше."}
      supplies:
        examples:
          en: ["Where can I buy gear?", "Where can I buy some supplies?", "Where can I get a potion?", "Where can I sleep?", "Where is the shop?"]
          ru: ["Где купить снаряжение?", "Где купить припасы?", "Где взять зелье?", "Где можно переночевать?", "Где тут лавка?"]
        say:
          en: Finn's shop for steel and potions, Greta's inn for a bed. Both are on the square.
          ru: За оружием и зельями иди в лавку Финна, за ночлегом в трактир к Грете. Оба тут, на площади.
    actions:
      take_job:
        about: {en: ask for work, ru: спросить о работе}
        examples:
          en: ["Do you have any work for me?", "How can I help?", "I will take the job.", "We are looking for work.", "Yes.",
            "Yes, I need work.", "What do you need done?", "Any quests?", "What happened here?", "I ask the reeve for work."]
          ru: ["Есть для меня работа?", "Чем я могу помочь?", "Я берусь за это дело.", "Мы ищем работу.", "Да.", "Да, нужна работа.",
            "Что нужно сделать?", "Есть задание?", "Что здесь случилось?", "Спрашиваю старосту о работе."]
        then: [set: hired]
        once: true
        granted:
          en: >-
            Go down the mine and light the Great Lantern. A hundred gold each when it burns.
            There are goblins on the road, so call on Finn and Greta first.
          ru: >-
            Спустись в шахту и зажги Великий Фонарь. Загорится — заплачу по сто золотых каждому.
            На дороге гоблины, так что сперва загляни к Финну и Грете.
        again: {en: "Then we are agreed: up the road, down the mine, light the Lantern.", ru: "Значит, договорились: по дороге, в шахту, зажечь Фонарь."}
      report:
        about: {en: report that the Lantern burns, ru: "доложить, что Фонарь горит"}
        examples:
          en: ["The Great Lantern is lit.", "It is done.", "We lit the lantern.", "I have come for my reward.", "The warden is dead.",
            "Pay me.", "I tell the reeve that the lantern burns again."]
          ru: ["Великий Фонарь горит.", "Дело сделано.", "Мы зажгли фонарь.", "Я за наградой.", "Смотритель повержен.", "Заплати мне.",
            "Рассказываю старосте, что фонарь снова горит."]
        when: lantern_lit
        once: true
        then: [set: town_saved, pay: 100 gold]
        granted:
          en: So it is. A hundred gold, and I never counted out money more gladly.
          ru: Вижу. Сто золотых, и никогда ещё я не отсчитывала деньги с такой радостью.
        refused:
          en: When the Lantern burns, the well shines. Look down the well.
          ru: Когда Фонарь горит, колодец светится. Загляни-ка в колодец.
        again: {en: The town is grateful. The town is also broke., ru: Город тебе благодарен. А ещё город разорён.}

  finn:
    name: {en: Finn, ru: Финн}
    aliases: {en: [shopkeeper, merchant], ru: [лавочник, торговец]}
    at: shop
    purse: 60 gold
    holds: {longsword: 1, shield: 2, dagger: 2, rope_hempen_50_feet: 2, potion_of_healing: 3}
    sells: {longsword: 15 gold, shield: 10 gold, dagger: 2 gold, rope_hempen_50_feet: 1 gold, potion_of_healing: 25 gold}
    buys: {dagger: 1 gold, silver_nugget: 20 gold}
    persona:
      en: >-
        Finn keeps the only shop in Wickford. He is mild, exact and impossible to hurry, and he raises one eyebrow at nonsense.
        He enjoys an honest haggle. He gives nothing away.
      ru: >-
        Финн держит единственную лавку в Уикфорде. Он тих, точен, никуда не торопится, а услышав вздор, поднимает бровь.
        Честно поторговаться он любит. Даром не отдаёт ничего.
    greeting:
      en: Going down the mine? Then you will understand that I do not give credit. Ask what I sell. You may haggle, once.
      ru: В шахту? Тогда ты поймёшь, почему я не торгую в долг. Спроси, что есть. Поторговаться можно, но один раз.
    idle:
      - {en: Nobody ever came back to complain about my rope., ru: На мою верёвку ещё никто не вернулся жаловаться.}
      - {en: A shield is cheaper than a funeral. I have the figures., ru: Щит дешевле похорон. Я считал.}
    rebuff:
      - {en: "(raises an eyebrow) Is that so? And yet your hand looks empty from here.", ru: "(поднимает бровь) Вот как? А отсюда твоя ладонь выглядит пустой."}
      - {en: "(raises the other eyebrow) A lovely story. The prices are on the slate.", ru: "(поднимает вторую бровь) Чудная история. Цены на доске."}

  greta:
    name: {en: Greta, ru: Грета}
    aliases: {en: [innkeeper, landlady], ru: [трактирщица, хозяйка]}
    at: inn
    holds: {miners_charm: 1, potion_of_healing: 5}
    persona:
      en: >-
        Greta keeps the Canary. She is large, kind and frightened, and scrubs things so as not to show it.
        Her son Tobin went down the mine on the night the light failed, and she helps anyone who helps her keep the cellar shut.
      ru: >-
        Грета держит «Канарейку». Она большая, добрая и очень напугана, а чтобы этого не показать, всё время что-то драит.
        Её сын Тобин спустился в шахту в ночь, когда погас свет, и она помогает всем, кто помог ей удержать погреб.
    greeting:
      - when: tobin_free
        say: {en: "He is upstairs, eating. He has not stopped. Let me thank you properly!", ru: "Он наверху, ест. Не переставая. Дай же мне тебя отблагодарить!"}
      - when: not hatch_shut
        say: {en: "Push that wardrobe back, quick! Then we will talk.", ru: "Задвинь шкаф обратно, скорее! Потом поговорим."}
      - when: knows(player, warden_name)
        say: {en: "Still in one piece, love? Your bed is made.", ru: "Руки-ноги на месте, золотце? Постель готова."}
      - say:
          en: If you are for the mine, ask me for a flask before you go. And ask me about the warden.
          ru: Если ты в шахту, попроси у меня фляжку на дорогу. И спроси про смотрителя.
    idle:
      - {en: "Ask me about the warden, or ask me for a flask.", ru: Спроси меня про смотрителя или попроси фляжку.}
      - {en: "Sleep when you can. Here, at the pithead, in the old shrine.", ru: "Спи, где только можно: у меня, у устья шахты, в старом святилище."}
    rebuff:
      - {en: "That is the ale talking, and you have not had any.", ru: "Это в тебе эль говорит, а ведь я ещё не наливала."}
    secrets:
      warden_name:
        about: {en: ask about the warden, ru: спросить о смотрителе}
        text:
          en: The warden of the Lantern was called Osric Vane, and what walks down there may still answer to it.
          ru: Смотрителя Фонаря звали Осрик Вейн, и то, что бродит внизу, ещё может откликнуться на это имя.
        tells: {en: [Osric, Vane], ru: [Осрик, Вейн]}
        examples:
          en: ["Tell me about the warden.", "Who was the warden?", "What was the warden's name?", "What was his name?", "What is down in the mine?",
            "What do you know about the warden?", "Heard any rumours?"]
          ru: ["Расскажи о смотрителе.", "Кто такой смотритель?", "Как звали смотрителя?", "Как его звали?", "Что там, в шахте?",
            "Что ты знаешь про смотрителя?", "Какие ходят слухи?"]
        when: hatch_shut
        granted:
          en: He went down to trim the wick, and my Tobin went after him. Find my boy.
          ru: Он спустился подрезать фитиль, а мой Тобин пошёл за ним. Найди моего мальчика.
        refused: {en: Not with that thing listening. The wardrobe!, ru: "Не сейчас, оно же слушает. Шкаф!"}
    actions:
      ask_flask:
        about: {en: ask for a flask, ru: попросить фляжку}
        examples:
          en: ["May I have a flask?", "Could you spare a healing potion?", "I ask for a flask for the road.", "Give me the flask, please.",
            "Do you have anything for wounds?"]
          ru: ["Можно мне фляжку?", "Не найдётся ли лечебного зелья?", "Прошу фляжку на дорогу.", "Дай мне фляжку, пожалуйста.",
            "Есть что-нибудь от ран?"]
        when: hatch_shut
        once: true
        then: [give: potion_of_healing]
        granted: {en: My grandmother's recipe. It closes wounds and strips paint., ru: Бабушкин рецепт. Затягивает раны и снимает краску.}
        refused: {en: The wardrobe first! Push it back onto the hatch., ru: Сначала шкаф! Задвинь его обратно на люк.}
        again: {en: One each. Any more and you would go blind., ru: По одной в руки. От второй слепнут.}
      tell_of_tobin:
        about: {en: tell her that Tobin is safe, ru: "сказать, что Тобин спасён"}
        examples:
          en: ["Tobin is safe.", "I found your son.", "We rescued Tobin.", "Your boy is alive.", "You wanted to thank me?"]
          ru: ["Тобин спасён.", "Твой сын нашёлся.", "Мы спасли Тобина.", "Твой мальчик жив.", "Ты хотела меня отблагодарить?"]
        when: tobin_free
        once: true
        scope: world
        then: [give: miners_charm]
        granted: {en: This was his father's. Wear it., ru: Это носил его отец. Надень.}
        refused: {en: Do not say that until it is true. Please., ru: "Не говори так, пока это неправда. Прошу тебя."}
        again: {en: "I know, love. I keep going up to look at him.", ru: "Знаю, золотце. Всё хожу наверх на него поглядеть."}
