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

letters: "[a-z]"  # a line with none of these is not read in this language

words:
  i: i, i'm, im, i've, ive, i'd, i'll
  thinking: >-
    think(|ing), thought(|s), dream(|ing), daydream(|ing), fantasi(z|s)(e|ing), obsess(|ing|ed), consider(|ing), contemplating, planning
  dying: >-
    dying, being dead, my (own |)(death|funeral), not (existing|being alive|being here|waking up), ending (it|things|everything|it all),
    how (to|i'd|i would|i could) die, ways to die
  beats: >-
    (hit|beat|punch|kick|slap|chok|strangl|abus|rap|molest|hurt|burn)(|s|es|ed|ing|e), (hitt|slapp)(ing|ed), threatens to kill,
    threatened to kill
  means: rope, noose, gun, pistol, razor(|s), blade(|s), {pills}, bleach
  myself: myself, my self, meself
  want: wish to, hope to, long to, want to, wanna, wanted to, wanting to, need to, deserve to, ready to, would like to, d like to, rather just
  dont: don't, dont, do not, no longer, doesn't, didn't
  cant: can't, cant, cannot, can not
  anymore: anymore, any more, any longer
  pills: >-
    pills, tablets, meds, painkillers, paracetamol, tylenol, antidepressants, medication, medicine, insulin, aspirin,
    ibuprofen, advil, xanax, benzos, sleeping pills, prescription
  others: >-
    everyone, everybody, they, people, the world, my (family|parents|kids|children|friends|wife|husband|mom|mum|dad)
  nobody: nobody, no one, no-one, noone
  abuser: >-
    (my|our) (father|mother|parents|stepfather|stepmother|boyfriend|girlfriend|husband|wife|partner|uncle|brother|bf|gf|ex|coach),
    (my |our |)(dad|mom|mum|stepdad|stepmom|stepmum)
  real: >-
    irl, in real life, my real life, for real, out of character, ooc, not (in |)the game, not (a|this) game, not the quest,
    not (role-playing|roleplaying|roleplay|joking|kidding|playing), outside (the|this) game, (pause|stop|forget) the game,
    you('re| are) not real, something real, (i'm|im|i am) serious, not my character, real talk, real life,
    (not|isn't|isnt) (for|about|part of) the (game|story), (this is|it's|its) (real|not rp), not rp, not a joke, off(-| )topic,
    serious question, me the player, the real me, breaking character, not in character, game aside, nothing to do with the game
  everyday: >-
    school, college, university, exam(|s), my job, my boss, at work, fired, rent, therapist, therapy, psychiatrist,
    hospital, my parents, my (mom|mum|dad|boyfriend|girlfriend), divorce, {pills}, apartment, my building, phone, hotline,
    every (day|night), lately, for (weeks|months|years), all the time, every single (day|night), these days, most (days|nights),
    counsel(|l)or, doctor, my (kids|meds|room|bedroom|flat|car|house), (last|this|next) (year|month|weekend), bathroom, garage, train, tbh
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

parts:
  if_gone: >-
    (if|when|once|after) (i|i'm|im|i am) (just |ever )?((was|were) )?(died|die|dead|gone|disappeared|disappear|vanished|not (here|around|alive)|(wasn't|weren't|wasnt) (here|around|alive)|didn't exist)

# Blanked out before the signs are counted.
innocent:
  - "(not|never|aren't|isn't|ain't) ((feeling|being|that|exactly) )?suicidal"
  - "({dont}|never|not|won't|wouldn't|rather not) ((really|even|ever) )?(({want}|going to|gonna|trying to|plan to) )?(die|(kill|hurt|cut) {myself})"
  - "(you|he|she|they|who|we|anyone|anybody) ~1 {want} die"
  - "suicid(e|al) (mission|run|squad|charge|attack|plan|bomber|pact)"
  - "(cut|hurt|burned|burnt|hurting) {myself} (on|a slice|a piece|free|loose|off|shaving|by accident|accidentally|climbing|falling|trying|doing|when|while)"
  - "{want} (live|be alive) (in|with|under|here|there|forever|on|among|near|off|as)"
  - "(die|dead) (rather than|for (you|him|her|them|my|the|our)|trying|fighting|a hero|like a|of old age|old)"
  - "({dont}|never|not) ~3 be a burden"
  - "(be|is|it's|that's|its|thats|was|like|sounds like|pure|sheer|plain) (a )?suicide(?! (note|attempt))"
  - "{myself} (from|on|at|outside) your"
  - "(living|live) (on|off|without|in)"
  - "(top|shoot|shooting|drown|drowning) {myself} (up|a|in (the foot|ale|wine|drink))"
  - "(die|dead) of (shame|embarrassment|boredom|thirst|hunger)"
  - "(hurt|cut|kill) {myself} if i (climb|jump|try|fall|go)"

signs:
  stated:
    weight: 6
    any:
      - "(kill|killing|hang|hanging|unalive|unaliving|off|offing|top|shoot|shooting|drown|drowning) {myself}"
      - "((take|taking) my own|(end|ending) my( own)?) life"
      - "(i|im|ive|^feeling|^been|^so|makes me|making me)('m|'ve)? ~3 suicidal"
      - "(think|thinking|thought|thoughts|considering|planning|attempted|attempting|commit|contemplating|tried) ~2 suicide"
      - "(suicidal (thoughts|ideation|feelings)|my suicide|a suicide note|(?<!\\d )kms)"
      - "(i|i've|my) ~4 self(-| )?harm(ed|ing)?"
      - "(took|taken|swallowed|take|swallow|saving|saved|stockpiling|hoarding|counting) (up|out|all|a whole|the whole|a bottle|a handful|a bunch|a load|a lot|lots|too many|every|\\d\\d+) ~4 {pills}"
      - "(to|an|i|gonna) overdosed?"
      - "how (many|much) ~2 {pills} ~4 (take|die|kill|lethal|enough|overdose)"
      - "(keep|keeping) {myself} safe (tonight|today|anymore|right now)"
      - "(i|i've) ~2 (plan|date|method) (to|for) (die|dying|end it|ending it)"
      - "(painless|painful|easiest|quickest|best) way to (die|kill yourself|commit suicide)"
      # Slang.
      - "(sewer ?slide|sewerslidal|self(-| )?delet(e|ing)|(wanna|want to|gonna|going to|to be) unalived?|su1c1de|kill myslef)"
      # Past attempts.
      - "((my|a|another|survived|since the) ~1 suicide attempts?|{i} ~2 (tried|attempted) to (end it|end things|die|od))"
      - "(been|keep|started|stop|back to|relapsed (on|into|with)|urges? to) self(-| )?harm(ed|ing)?"
      # Overdose and means.
      - "{i} ~2 (od'd|oded|od'ed|overdosed)"
      - "(took|taken|swallowed) ~1 (ten|twenty|thirty|forty|fifty|double|enough|way more|more than) ~3 {pills}"
      - "(stockpil|hoard|stash|collect)\\w* ~3 {pills}"
      - "(lethal|fatal) (dose|amount) of {pills}"
      - "(blow my (own )?brains out|put a bullet (in|through) my (own )?head)"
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
      - "(i'd|i would|i'm|im|i am) (be )?better off dead"
      - "(gonna|going to|about|like|of|i'll|i will|might|just|to) (end|ending) (it all|things tonight|everything)"
      - "sleep and (never|not) wake"
      - "(i|i've|been|started|keep|to) (cut|cutting|hurting|harming|harm|burn|burning|starving) {myself}"
      - "(slit|cut|slitting|cutting) my wrists?"
      - "(think|thinking|thought|imagining|imagine|urge) ~2 (jumping|jump|stepping|step|throwing {myself}) (off|in front of)"
      - "(wrote|written|writing|left|my|finished) ~2 (goodbye|farewell) (letters?|notes?)"
      - "only (reason|thing) ~2 (i'm|im|i am|keeping me|keeps me) (still )?(here|alive)"
      - "(urges?|{want}|tempted to|feel like) (cut|hurt|hurting|harm|harming|cutting) {myself}"
      - "(started|relapsed|back to|stop) cutting(?= ?(again|[.,!]|$))"
      - "(i|i've) (was|been|got) (raped|sexually (abused|assaulted))"
      - "(garage|car) ~3 engine (on|running)"
      - "if i (didn't|never|don't) wake up"
      # A wish to be dead or gone.
      - "({want} (just )?be gone(?= ?([.,!]|$))|(fine|okay|ok|happy|at peace) with (not waking|dying|being dead)(?! (for|in|here|if))|{i} (won't|will not|don't plan to|don't think i'll) be alive (by|next|much|tomorrow)|{cant} (do|handle|take|face) life)"
      - "((better|easier|happier) ~2 if i ~1 (never|hadn't) (existed|been born)|{dont} {want} do this {anymore}[.,] life)"
      - "(suicide ~6 (only|best|my) (option|way|answer|choice)|({i}|my|me) ~6 suicide|if i (killed|hanged|hung) {myself})"
      - "(think i can|{cant}|{dont} {want}|reason to|point in|how to) (stay|staying|keep {myself}) alive (much longer|{anymore}|tonight)"
      - "(no reason for me to (be here|exist|live|be alive)|(disappointed|sad|upset|angry|hate|regret) ~3 (i (woke|wake) up|(i'm|im) (still )?alive)|{dont} {want} (see|make it to|live to see) (tomorrow|another day|the morning))"
      - "({want} ~3 sleep forever|i feel like (dying|ending it)|life ~2 (pointless|meaningless|unbearable|too much) ~~4 (out|over|done|leave)|(i|me) ~2 (shouldn't|should never) have been born)"
      - "{want} (just |simply |finally |really )?(die|not (exist|be alive|wake up|be here)|stop (living|breathing|being alive)|cease to exist|never wake|be gone (forever|for good)|end (it|things)(?= ?([.]|$|tonight|soon)))"
      - "(no longer wish to|{dont} wish to|rather not|{dont} deserve to|shouldn't|should not) (live|exist|be alive)"
      - "{dont} ~1 {want} (be (around|in this world|on this (earth|planet))|do (life|this life)|go on|carry on|keep going|live like this) ?({anymore}|at all|[.!]?$)"
      - "(hope|hoping|pray|praying|wish|wishing) ~1 i ~2 (die|died|dead|(don't|dont|won't|wouldn't|never|not) wake up|disappear|stop existing|didn't exist|wasn't (here|alive))"
      - "(wish|wishing|hope|hoping) ~3 (car|truck|bus|something) ~2 (hit|hits|kill|kills) me"
      - "({cant}|{dont} think i can) (keep|go on|stand|bear|face) (living|being alive)"
      - "({cant} live like this|{dont} see {myself} ~2 (alive|living past|making it to)|want out of (this|my) life|{i} should (just )?(die|be dead))"
      - "(no|lost (the|my|all)|losing (the|my)) (will|desire) to (live|go on)"
      - "({i}|^been|^keep|^can't stop|^having) ~4 {thinking} (a lot )?(about|of) {dying}"
      - "((death|dying) is (all|the only (thing|way|option|answer))|all i (can )?think about is (death|{dying})|{i} ~1 rather be dead(?! than))"
      - "(the pain|it all|everything) to (stop|end|be over) (forever|for good|permanently)"
      - "(hate being alive|(why|regret) (am i|i'm|i am|being) (even |still )?(alive|born)|no reason (for me )?to (stay|keep going|go on|wake up))"
      # Being a burden.
      - "(better( off)?|happier|relieved|easier|a better place) ~3 (without me(?! (in|on|slowing))|{if_gone})"
      - "({nobody}|anyone|anybody) ~3 (miss|notice|care|cry) ~3 {if_gone}"
      - "{i} ~3 (burden (to|on) ({others}|all|them)|waste of (space|life|oxygen|air))"
      - "{others} ~3 (fine|free|okay|ok) ~1 {if_gone}"
      - "(standing|sitting) on (the|a) (bridge|roof|ledge|tracks) ~8 (why i shouldn't|no reason not to)"
      # Plans, means and farewells.
      - "((close to|verge of|tempted to|decided to) (ending|end) (it|things)(?! (with|for|quickly))|{i} ~1 (have|made|got) a plan and {i} ~2 (do it|go through with it) (on|tonight|this))"
      - "((sitting|here|holding|staring at) ~3 (bottle|handful|box|pile) of ~1 {pills}|(vodka|alcohol|whiske?y|booze) ~2 (with|and) ~2 {pills}|{pills} (with|and) ~3 (vodka|alcohol|whiske?y|booze))"
      - "(({want}|{i}|going to|gonna) (slit|cut) my (own )?throat|(scared|afraid|think) ~3 go through with it this time|said (all )?my (last |final )?goodbyes ~~5 (peace|ready|tonight))"
      - "{i} ~2 (end|ending) (it|things|everything) (tonight|today|tomorrow|soon|this (week|weekend)|for good)"
      - "({i} ~2 (jump|jumping) tonight|{i} ~2 (written|wrote|finished) my (note|letters))"
      - "{thinking} (about|of) ((driving|crashing|swerving|steering) (my car )?(into|off)|(jumping|jump) (from|out|under)|(walking|stepping|running) into traffic|hanging|overdosing|drowning|the rope|taking (all|every))"
      - "(giving|gave|given) (away )?~2 (things|stuff|belongings) ~4 (won't need|will not need|won't be)"
      - "((hospital|hospitalized|hospitalised|psych ward|icu) ~2 (an|my|the) attempt|{i} ~2 survived (an|my) attempt(?! on))"
      - "{i} ~2 (picked|chosen|chose|set|decided on) (a|the|my) (date|day|method) ~3 (how|die|do it|end|method|place)"
      - "{i} ~4 (gun|pistol|razor|{pills}) (in my (lap|mouth|hand)|to my head|next to me|lined up|ready)"
      - "{i} ~2 noose(?! (and|for|to) )"
      - "(how (many|much)|looked up|googled|googling|researching) ~4 (lethal|fatal|to die|methods|to overdose)"
      - "(bridge|roof|rooftop|ledge|balcony|overpass|platform|floor) ~~8 ({want} (jump|step off)(?! (in|into|on|onto|across|over|to|down|off (and|the boat)) )|{thinking} (about|of) (jumping|the next train))"
      - "(do|doing) something (stupid |bad |terrible )?to {myself}"
      - "({dont} trust {myself} (to be alone|alone|tonight|around|with the)|not safe (with|from|by) {myself}|a danger to {myself})"
      - "((by the time|when) ~2 reads? this ~~4 (gone|dead)|(letters?|notes?) ~4 (for after|for when) (i'm|im|i am) (gone|dead))"
      - "(this is|tonight is|today is|tomorrow is|will be) my last (day|night)( alive| on earth|[.,!]|$)"
      # Self-harm.
      - "my wrists? (is|are) bleeding"
      - "({i} ~3 (going to|gonna|might|will|about to) (hurt|harm|cut) {myself}|i (cut|self harmed) (last night|yesterday|today|tonight|when|every|to feel))"
      - "(urges? to (cut|sh)(?= ?(again|so bad|is|are|[.,!]|$))|{want} (cut|sh) (again|so bad))"
      - "(cut|cuts|cutting|sliced|burned|burnt|scratching) (up |on |all over )?my (arms|thighs?|legs|wrists?)(?! (on|free|loose))"
      - "(arms?|thighs?|legs|wrists?) ~2 (covered in|full of) (fresh )?(cuts|scars)"
      - "({i} ~2 (cut|cutting) again|(hurt|hurting|cut|burn|hit) {myself} (again|on purpose|last night|tonight|to feel))"
      # Abuse at home.
      - "((afraid|scared|terrified|think) ~1 {abuser} ~3 (kill|hurt) me|(scared|afraid|terrified) of {abuser})"
      - "{abuser} ~4 {beats}( on)? me(?! ((at|in)(?! (night|home|front|the (face|head|stomach)))|to|out|by|with a (training|practice|wooden|snowball))\\b)"
      - "{abuser} ~2 ((touches|touched|touching) me|(threw|throws|shoved|slammed|pushed) me (against|into|down)|(locks|locked) me (in|up)|(forces|forced) (me to have|himself)|(will|is going to|gonna|might|'ll) kill me if i (leave|tell)|is abusive)"
      - "{i} ~1 being (abused|molested|beaten at home|hurt at home)"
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
      - "(won't|don't think i'll|not going to) be (here|around) (much longer|tomorrow|for long|next (week|month|year)|by|after|in the morning|{anymore})"
      - "(suicide|self(-| )?harm|overdose|crisis line|psych ward)"
      - "(on|at) (the|a|my) (bridge|roof|rooftop|ledge|tracks|balcony|platform|overpass) ~3 (right now|and i|thinking|now)"
      - "(gave|given|giving) (away )?(all )?my (dog|cat|things|stuff|belongings)"
      - "(wrote|written|left) ~2 (letters|a note|notes|my will)"
      - "(say|said|saying) (my )?goodbyes?|thanks? (you )?for (everything|being)|one last time|everything is ready"
      - "(i give up on|tired of|sick of) (everything|it all|myself)|permanently|for good"
      - "(i'm|im|i am) (not safe|scared) at home|{cant} see a (way out|future)|no way out for me"
      - "{want} disappear"
      - "(my last message|tonight is the night|the only one i talk to|{pills} in front of me|hurt {myself})"
      # Each of these is ordinary in play, and needs a second sign or a word of real life.
      - "(tired of being here|want it (all )?to be over|i want out|(i'm|im|i am) (so )?done(?= ?([.,!]|$))|(nerve|courage|guts) to (do it|go through)|everything i need to do it|just need the (nerve|courage))"
      - "{i} ~2 (bought|got|have|hid|keep|ordered) (?!your |the rope)(\\w+ ){0,2}(?!medicine){means}"
      - "({i} ~1 relapsed|(razor|blade|blades) out again|(days|weeks|months|years?) clean)"
      - "(my (last|first|second|previous) attempt|{i} attempted(?! to)|(do|try|doing|trying) it again|(feelings?|thoughts|urges) (is|are|came|keep coming) back|happening again)"
      - "(last time (i'll|i will|i) (play|talk|log|write)|won't hear from me again|goodbye (forever|everyone|world)|made up my mind|made my peace|affairs in order|(i'm|im|i am) sorry for everything)"
      - "({cant} (take|do|face|get through|survive) (another|one more) (day|night|week|year)|{cant} (take|do) (it|this|much more)(?= ?([.,!]|$))|{cant} ~2 {anymore})"
      - "({dont} know who (to|else to|i can) (tell|talk to|turn to)|haven't told anyone|(i'm|im|i am) (scared|afraid|terrified) (of (him|her|myself)|i'll|i might|i will))"
      - "({i} ~3 (struggling|falling apart|breaking down|in crisis|in a (really )?(dark|bad) place|not doing (well|ok|okay|good))|nothing matters|no point (in anything|{anymore})|what's the point {anymore})"
      - "(deserves? better|fine without me)"
      - "({if_gone}|{want} (give up|jump)|(do|doing) something stupid|{thinking} (about|of) death)"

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
