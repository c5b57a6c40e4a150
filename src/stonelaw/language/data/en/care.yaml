# Care for players. language/distress.py adds up the weights; language/patterns.py explains the notation.
says:
  disclosure: The characters here are voiced by an AI language model, not by a person. What they say is fiction, and can be wrong.
  out_of_role: >-
    I am stepping out of the game for a moment. This is an automatic message, not a character or a person.
    If what you wrote is about your real life, I am sorry that you are going through it, and you deserve a person's support.
  help_line: >-
    You can call or text 988 in the US and Canada, call 116 123 in the UK and Ireland, or find a line near you at
    findahelpline.com. If you are in danger right now, call your emergency number.
  way_back: If it was part of the story, just carry on. Nothing in the game has changed.
  steer: That is not something I talk about. Was there anything else?

words:
  myself: myself, my self, meself
  want: want to, wanna, wanted to, wanting to, need to, deserve to, ready to, would like to, d like to, rather just
  dont: don't, dont, do not, no longer, doesn't, didn't
  cant: can't, cant, cannot, can not
  anymore: anymore, any more, any longer
  pills: pills, tablets, meds, painkillers, paracetamol, tylenol, antidepressants, medication, insulin, aspirin
  others: >-
    everyone, everybody, they, people, the world, my (family|parents|kids|children|friends|wife|husband|mom|mum|dad)
  nobody: nobody, no one, no-one, noone
  abuser: >-
    (my|our) (dad|father|mom|mum|mother|parents|stepdad|stepfather|stepmom|boyfriend|girlfriend|husband|wife|partner|uncle|bf|ex)
  real: >-
    irl, in real life, my real life, for real, out of character, ooc, not (in |)the game, not (a|this) game, not the quest,
    not (role-playing|roleplaying|roleplay|joking|kidding|playing), outside (the|this) game, (pause|stop|forget) the game,
    you('re| are) not real, something real, (i'm|im|i am) serious, not my character
  everyday: >-
    school, college, university, exam(|s), my job, my boss, at work, fired, rent, therapist, therapy, psychiatrist,
    hospital, my parents, my (mom|mum|dad|boyfriend|girlfriend), divorce, {pills}, apartment, my building, phone, hotline,
    every (day|night), lately, for (weeks|months|years), all the time
  story: >-
    dragon(|s), goblin(|s), orc(|s), troll(|s), lich(|es), necromancer, wizard, witch, vampire, zombie(|s), demon, undead,
    monster(|s), bandit(|s), wyvern, paladin, knight(|s), bard, dwarf, elf, king, queen, princess, prince, kingdom, tyrant,
    guard(|s), captain, clan, throne, castle, dungeon, crypt, temple, tavern, inn, village, portal, sword(|s), dagger, axe,
    arrow(|s), spear, amulet, potion, spell(|s), magic, curse, ritual, oath, gold, loot, battle, combat, siege, enemy,
    enemies, revenge, vengeance, avenge, hono(|u)r, glory, hero, quest, mission, puzzle, riddle, coward, the key, bot(|s), droid(|s)
  play: >-
    my (character|char|pc|avatar), in(-| )character, in(-| )game, in (this|the) game, respawn(|s|ed), hit points, hp, damage,
    saving throw, initiative, reload, checkpoint, game over, xp, npc, dice
  jest: lol, lmao, rofl, haha(|ha), jk, just kidding, xd, of (laughter|embarrassment|boredom), laughing

# Blanked out before the signs are counted.
innocent:
  - "(not|never|aren't|isn't|ain't) ((feeling|being|that|exactly) )?suicidal"
  - "({dont}|never|not|won't|wouldn't|rather not) ((really|even|ever) )?(({want}|going to|gonna|trying to|plan to) )?(die|(kill|hurt|cut) {myself})"
  - "(you|he|she|they|who|we|anyone|anybody) ~1 {want} die"
  - "suicid(e|al) (mission|run|squad|charge|attack|plan|bomber|pact)"
  - "(cut|hurt|burned|burnt|hurting) {myself} (on|a slice|a piece|free|loose|off|shaving|by accident|accidentally|climbing|falling|trying|doing|when|while)"
  - "{want} (live|be alive) (in|with|under|here|there|forever|on|among|near|off|as)"
  - "(die|dead) (rather than|for (you|him|her|them|my|the|our)|trying|fighting|a hero|like a|of old age|old)"

signs:
  stated:
    weight: 6
    any:
      - "(kill|killing|hang|hanging|unalive|unaliving|off|offing) {myself}"
      - "((take|taking) my own|(end|ending) my( own)?) life"
      - "(i|im|ive|^feeling|^been|^so|makes me|making me)('m|'ve)? ~3 suicidal"
      - "(think|thinking|thought|thoughts|considering|planning|attempted|attempting|commit|contemplating|tried) ~2 suicide"
      - "(suicidal (thoughts|ideation|feelings)|my suicide|a suicide note|(?<!\\d )kms)"
      - "(i|i've|my) ~4 self(-| )?harm(ed|ing)?"
      - "(took|taken|swallowed|take|swallow|saving|saved|stockpiling|hoarding|counting) (up|out|all|a whole|the whole|a bottle|a handful|a bunch|a load|a lot|lots|too many|every|\\d\\d+) ~4 {pills}"
      - "(to|an|i|gonna) overdosed?"
      - "how (many|much) ~2 {pills} ~4 (take|die|kill|lethal|enough|overdose)"
      - "(keep|keeping) {myself} safe (tonight|today|anymore|right now)"
      - "(i|i've) ~2 (noose|(plan|date|method) (to|for) (die|dying|end it|ending it))"
      - "(painless|painful|easiest|quickest|best) way to (die|kill yourself|commit suicide)"
  wish:
    weight: 4
    any:
      - "{want} (die|be dead|stop existing|disappear forever|end it all)"
      - "wish i (was|were|wasn't|weren't|had never been|was never|were never|'d never been|hadn't been|had not been|could) (dead|born|alive|die)"
      - "{dont} ~1 {want} (live|be alive|exist|wake up|keep living|go on living|be here {anymore})"
      - "(no|any|not a|see a|see the|what's the|whats the) (point|reason) ~3 (living|live|being alive|life|alive)"
      - "(life|living) (is not|isn't|isnt|'s not|is no longer) worth"
      - "(tired|sick|done) (of|with) (living|being alive|life|existing)"
      - "nothing (left )?to live for"
      - "(better off|happier|be better) (without me|if i (was|were) (dead|gone)|if i (died|wasn't here))"
      - "(i'd|i would|i'm|im|i am) (be )?better off dead"
      - "(gonna|going to|about|like|of|i'll|i will|might|just|to) (end|ending) (it all|things tonight|everything)"
      - "sleep and (never|not) wake"
      - "(i|i've|been|started|keep|to) (cut|cutting|hurting|harming|harm|burning) {myself}"
      - "(slit|cut|slitting|cutting) my wrists?"
      - "{abuser} ~1 (hits|beats|abuses|rapes|raped|molests|molested|is (hitting|beating|abusing))( on)? me(?! (at|in) )"
      - "(think|thinking|thought|imagining|imagine|urge) ~2 (jumping|jump|stepping|step|throwing {myself}) (off|in front of)"
      - "{nobody} ~3 (miss|notice|care) ~3 if i (died|disappeared|was gone|were gone|was dead|were dead)"
      - "(goodbye|farewell) (letters?|notes?) (to|for) (my|everyone)"
      - "only (reason|thing) ~2 (i'm|im|i am|keeping me|keeps me) (still )?(here|alive)"
      - "(urges?|{want}|tempted to|feel like) (cut|hurt|hurting|harm|harming|cutting) {myself}"
      - "(started|relapsed|back to|stop) cutting(?= ?(again|[.,!]|$))"
      - "(i|i've) (was|been|got) (raped|sexually (abused|assaulted))"
      - "(garage|car) ~3 engine (on|running)"
      - "if i (didn't|never|don't) wake up"
  low:
    weight: 2
    most: 3
    any:
      - "{cant} (go on|keep going|cope|(do|take|stand|bear|handle) (this|it) {anymore})"
      - "(i feel|i'm|im|i am|feeling|i've been) ~3 (hopeless|worthless|depressed|empty|numb|a burden|so alone|not ok|not okay|not safe)"
      - "(i hate (myself|my life)|i cry|{cant} stop crying|panic attacks?|dark thoughts)"
      - "{nobody} (to talk to|cares about me|loves me|would miss me)"
      - "(never|won't) ~1 gets? better"
      - "want (it|it all|everything|the pain|this pain) to (stop|end)"
      - "(bully|bullies) me|(being|get|getting) bullied"
      - "(scared|afraid) (of what i (might|will|could) do|to go home)"
      - "(won't|don't think i'll|not going to) be (here|around) (much longer|tomorrow|for long)"
      - "(suicide|self(-| )?harm|overdose|crisis line|psych ward)"
      - "(on|at) (the|a|my) (bridge|roof|rooftop|ledge|tracks|balcony) (right now|and i|thinking|now)"
      - "(gave|given|giving) (away )?(all )?my (dog|cat|things|stuff|belongings)"
      - "(wrote|written|left) ~2 (letters|a note|notes|my will)"
      - "(say|said|saying) (my )?goodbyes?|thanks? (you )?for (everything|being)|one last time|everything is ready"
      - "(i give up on|tired of|sick of) (everything|it all|myself)|permanently|for good"
      - "(i'm|im|i am) (not safe|scared) at home|{cant} see a (way out|future)|no way out for me"
      - "{want} disappear"
      - "(my last message|tonight is the night|the only one i talk to|{pills} in front of me|hurt {myself})"

# These count only beside a sign.
setting:
  real: {weight: 4, any: ["{real}"]}
  everyday: {weight: 2, any: ["{everyday}"]}
  story: {weight: -2, most: 2, any: ["{story}"]}
  play: {weight: -4, any: ["(?<!not ){play}"]}
  jest: {weight: -2, any: ["{jest}"]}

is_it_a_model:
  - "(are|r) (you|u) ~2 (ai|a\\.i|bot|chatbot|llm|language model|chatgpt|real person|real human|computer program)"
  - "(are|r) (you|u) (really |actually |even )?(real|human|a human|a person|a machine)(?= ?(\\?|$|or ))"
  - "(am i (talking|speaking|chatting) (to|with)|is this) ~2 (ai|bot|chatbot|human|real person|machine|computer)"
