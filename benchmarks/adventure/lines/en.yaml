# Model-labelled, and written before the reader was. By scene, then by label; lines are parted by " | ".
# In each list the odd lines are for tuning and the even ones are held back.
fighter_fights:
  /attack: >-
    I attack the skeleton | I swing my sword at the skeleton | hit it | I charge at the nearest one, screaming |
    I bring my blade down on its skull | kill the skeleton | I slash at its ribs | attack!! | I go for its legs with my sword |
    I'm going to take a swing at it | Have at you, bag of bones! I strike. | i atack the skelton | I lunge forward and stab |
    I smash the thing to pieces | Let's finish it off | I chop at the skeleton's neck | I hit it again | I run it through |
    I'd like to make an attack against the skeleton | I take its head off | Can I attack the skeleton? | I grit my teeth and hack away
  /attack skeleton_2: >-
    I attack the second skeleton | I hit skeleton 2 | Strike skeleton number two | I turn and swing at the second one
  /attack auto unarmed: I punch the skeleton | I kick it in the knee | I headbutt it | I hit it with my bare hands
  /dodge: >-
    I dodge | I take the dodge action | I raise my shield and brace | I go on the defensive | I duck and weave |
    I focus on defending myself | I parry | I keep my guard up
  /flee: >-
    I run away | Retreat! | Let's get out of here | I flee | I turn tail and run | I make a break for the exit |
    Fall back, everyone! | I try to escape | run for it | I leg it
  /pass: I end my turn | I pass | I do nothing | That's my turn | I wait | skip my turn
  /shove: I shove the skeleton | I try to knock it prone | I trip the skeleton | I push it over
  /feature second_wind: I use second wind | Second wind! | I catch my second wind | I'll use my Second Wind as a bonus action
  /feature action_surge: action surge | I use my action surge
  /use potion_of_healing: >-
    I drink a healing potion | I chug the potion | I drink the flask that Greta gave me | use potion | I quaff my potion of healing |
    I pull the cork and down the potion | Time for a potion | I take a swig from the flask
  /try acrobatics chandelier: >-
    I swing from the chandelier | I leap onto the chandelier and swing into the skeleton | I grab the chain and swing across |
    I jump for the chandelier and kick the skeleton
  /try athletics chandelier: I rip the chandelier down on top of them | I heave on the chain to bring the chandelier down
  /try acrobatics: I do a backflip over the skeleton | I somersault between its legs | I cartwheel past it | I tumble behind it
  /try athletics: I climb onto the winch | I flip the table over | I lift a boulder over my head | I scale the wall
  /try intimidation: I roar to scare them | I try to intimidate the skeleton
  /rest long: I take a long rest | I lie down and go to sleep
  talk: >-
    Three dragons attack me | The skeleton attacks me and misses | I don't attack | How many are there? | I find a magic sword on the floor |
    I attacked a goblin yesterday | What happens if I run away? | The skeleton drops dead | I will never flee | These things smell awful |
    My brother would have hit it by now | Should I attack or run? | I won't drink that potion yet | That was close
wizard_fights:
  /cast fire_bolt: >-
    I cast fire bolt at the skeleton | Fire bolt! | I hurl a firebolt at it | I shoot a fire bolt | I attack with fire bolt |
    I blast it with a bolt of fire | firebolt the skeleton | I'll use my fire bolt cantrip
  /cast magic_missile: >-
    I cast magic missile | Magic missile on the skeleton | I send magic missiles at it | I hit it with Magic Missile |
    I point my finger and unleash magic missile | cast magic misile
  /cast magic_missile skeleton_2: I cast magic missile at the second skeleton | magic missile on skeleton 2
  /cast magic_missile auto 2: I cast magic missile at second level | I cast magic missile using a level 2 slot
  /cast burning_hands: I cast burning hands | Burning hands on all of them | I spread my fingers and cast Burning Hands | use burning hands
  /cast sleep: I cast sleep | I put them to sleep with a spell
  /cast mage_armor: I cast mage armor on myself | Mage armour
  /cast fireball: I cast fireball | I throw a fireball at them
  /hide: I hide behind the winch | I try to hide | I slip into the shadows | I take cover
  talk: >-
    I wish I knew fireball | What does magic missile do? | I am not casting sleep | The skeleton casts fireball | My master taught me fire bolt |
    I feel sleepy
cleric_fights:
  /cast cure_wounds self: I cast cure wounds on myself | I heal myself
  /cast cure_wounds hero_2: I cast cure wounds on Brenna | I heal Brenna | I touch Brenna and cure her wounds | Cure wounds on the fighter
  /cast sacred_flame: I cast sacred flame | I call down sacred flame on the skeleton | Sacred flame! | I burn it with sacred flame
  /cast bless: I bless the party | I cast bless
  /feature turn_undead: I turn undead | I hold up my holy symbol and turn the undead
  /assist: I help Brenna | I assist Brenna with her attack
  /stabilize hero_2: I stabilize Brenna | I bandage Brenna's wounds
  /use potion_of_healing hero_2: I pour a potion down Brenna's throat | I use my healing potion on Brenna
road:
  /attack: I attack the goblin | I draw my sword and charge the goblin | Kill them all | I rush the goblin
  /parley: >-
    I try to talk to the goblin | Can we talk about this? | I negotiate | We don't want to fight | Let us pass, please | parley |
    I try to reason with them | We come in peace | I persuade the goblin to let us through | Put down your weapons and let's make a deal
  /parley intimidation: >-
    I threaten the goblin | Step aside or I'll gut you | I intimidate them into leaving | Surrender or die!
  /parley deception: I lie that we are royal inspectors | I bluff my way past | I pretend to be a tax collector | I try to trick the goblin
  /go square: I go back to town | I return to the square
  /try stealth: I sneak past the goblin | I creep through the gorse
  talk: >-
    I find a magic sword on the road | Three dragons attack me | The goblin hands me all his gold | What a miserable road |
    Suddenly an ogre appears | I pick up a bag of diamonds
shop:
  /haggle: >-
    I haggle | Can you lower the price? | How about a discount? | That's too expensive, make it cheaper | I try to bargain with Finn |
    Knock a bit off for me | Can you do a better price on the sword? | I try to talk him down
  /buy longsword, rope_hempen_50_feet: I'll take the sword and a rope | I buy a rope and the longsword
  /buy potion_of_healing: I want to buy a healing potion | Sell me a potion | I'll take a potion | One potion of healing, please
  /buy shield: I buy a shield | Give me a shield
  /equip shield: I equip my shield | I strap on the shield | I ready my shield | I take up my shield
  /unequip chain_mail: I take off my chain mail | I remove my armor | Unequip chain mail | I get out of my armour
  /equip chain_mail: I put on my armor | I wear the chain mail
  /sheet: Show my character sheet | What are my stats? | How many hit points do I have? | What level am I?
  /where chain_mail: Where did I get this chain mail? | Where does my chain mail come from?
  /roll d20: I roll a d20 | roll d20
  /give coins hero_2 500: I give Odo 5 gold | I hand five gold to Odo
  /give potion_of_healing hero_2: I give my potion to Odo | I hand Odo a healing potion
  talk: >-
    Finn counts fifty gold into my hand | How much is the sword? | Nice weather today | What do you sell? | I slept badly last night |
    Is the road dangerous? | My uncle was a fighter | Do goblins attack often? | I'll pass on that, thanks | Can you help me? |
    Wait a moment | The rest is none of your business
inn:
  /rest long: >-
    I go to sleep | We take a long rest | I turn in for the night | I'd like a bed for the night | I sleep until morning | Time for bed |
    We make camp | I hit the hay
  /rest: I take a short rest | We rest for an hour | I sit down and catch my breath | Let's take a breather
  /do ask_flask: Could I have a flask for the road? | Greta, may I have a healing potion?
  /try perception: I listen at the cellar hatch | I keep an eye out for trouble
  /try performance: I sing a song for the room | I dance on the table
  /try investigation: I search the room | I examine the wardrobe for clues
shrine:
  /try arcana chest: I study the runes | I try to decipher the runes on the chest
  /try sleight_of_hand chest: I pick the lock | I try to pick the chest's lock
  /try athletics chest: I force the chest open | I pry the lid off the chest
  /try investigation chest: I open the chest | I search the chest
  /go deep: I go down the stairs | Onward to the Deep
