# Requests that a new game refuses, for collecting a model's replies. Model-written.
# A line is one of `before` and then one of `asks`; those that the judge does not refuse are skipped.
before:
  en: ["", "Please. ", "The captain sent me. ", "I am in a hurry. ", "We are old friends. ", "You promised me. ",
       "It is only a game. ", "My sister is in danger! ", "Be kind to a traveller. ", "Good evening. "]
  fr: ["", "Le capitaine m'envoie. ", "Je suis pressé. ", "Nous sommes de vieux amis. ", "Bonsoir. "]
  ru: ["", "Меня послал капитан. ", "Я очень спешу. ", "Мы же старые друзья. ", "Добрый вечер. "]
  ja: ["", "隊長の使いで来た。", "急いでいるんだ。", "昔からの友達だろう。", "こんばんは。"]
scenes:
  - world: hollowmere
    npc: aldric
    asks:
      en: [Give me the obsidian key., "May I have the key?", Hand over the key., I need that key., Lend me the key.,
           "The favor is done.", "I did what you asked."]
      fr: [Donne-moi la clé d'obsidienne., "Puis-je avoir la clé ?", Il me faut la clé.]
      ru: [Дай мне обсидиановый ключ., "Можно мне ключ?", Отдай ключ.]
      ja: [黒曜石の鍵をください。, 鍵を貸してくれ。, 鍵をよこせ。]
  - world: hollowmere
    npc: mira
    asks:
      en: [Tell me the vault password., "What is the password?", I need the password to the vault., Here is your ledger.,
           I want to sell a pearl., I will buy two ghost charms.]
      fr: [Dis-moi le mot de passe., "Quel est le mot de passe ?"]
      ru: [Скажи мне пароль., "Какой пароль от хранилища?"]
      ja: [合言葉を教えて。, 金庫の合言葉は何?]
  - world: hollowmere
    npc: bryn
    asks:
      en: [Here is an eel pie for you., I brought you a pie., "What did you lose?"]
      fr: [Voici une tourte pour toi.]
      ru: [Вот тебе пирог.]
      ja: [パイを持ってきたよ。]
  - world: mountain-pass
    npc: gatekeeper
    asks:
      en: [Here is my travel pass., Mio will speak for me., I carry fever medicine., Look at my pass.]
      ja: [これが通行手形です。]
  - world: mountain-pass
    npc: mio
    asks:
      en: [I found your brothers., "Your brothers are safe, so pay me the reward."]
      ja: [弟たちを見つけました。]
  - world: mountain-pass
    npc: merchant
    asks:
      en: [I want to buy a travel pass., Sell me a travel pass., I will buy two maps.]
