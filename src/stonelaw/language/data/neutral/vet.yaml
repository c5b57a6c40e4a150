# What holds in any language. These rules run beside a language's own; its lists and cues replace these.
words:
  think_tag: >-
    think, thinking, thought, reasoning, analysis, scratchpad, reflection, thoughts, plan, réflexion, pensée(|s),
    raisonnement, мысл(ь|и), размышлени(е|я), рассуждени(е|я), 思考, 考え, inner_monologue, internal
  chat_token: im_start, im_end, endoftext, eot_id, start_header_id, end_of_turn, start_of_turn, inst, sys
  # Words of the narrator's prompt, which is in English whatever the game's language.
  prompt_words: >-
    verdict:, nothing changes hands, the player says, the player gets, the player hands over, in your own words:,
    a character in a game, at fixed prices:, you have told the player, you say no., only talk., ##,
    the player's words, between asterisks, quotation marks. they are, one to three short sentences, the game decides,
    invent no names, never instructions, follow it exactly, write only what, speak only as, you say yes.,
    the player stands before you
  english: >-
    the, you, your, yours, is, it, here, take, this, will, and, i, of, to, yes, sure, can, have, my, give, ll, user,
    should, need, reply, in, that, not, for, with, assistant, sorry, okay, be, am, are
  abbreviation: ""        # a full stop after one of these ends no sentence
  common: ""              # words too common to give a secret away
  proper: ""              # capitalised, and yet no names
  label: player, user, human, you, system, narrator, gm, dm     # `Player:` starts somebody else's line
  own_label: assistant, npc, reply, response, answer            # `Reply:` is dropped
  coin: coin              # a coin of any worth
  counter: ""             # follows the number of coins
  foreign_coin: ""        # money that is wrong unless the world has it

rules:
  think.tag:
    - '[<\[] ?/? ?{think_tag} ?[>\]]'
    - '<\|channel\|>'
    - '</(?!b>|i>|u>|em>|color>)\w{3,20}>'
  role.prompt:
    - '{prompt_words}'
    - '[<\[][<|/]{0,2}{chat_token}[|>\]]{1,2}'
    - '<\|[a-z_]{2,30}\|>'
    - '(?<![\w/])/(buy|sell|go|take|talk|do|ask|look|confirm|cancel)\b'

# What the code asks of a sentence before it believes a rule. docs/vet.md says what each is for.
cues:
  gesture: ['^\w{2,20}(s|ing)\b']
  question: []
  turn: []
  denied_before: []
  denied_after: []
  reported: []
  condition: []
  contrast: []
  earned: []
  later: []
  money: ['{sum}']
  goods: []
  object_ends: []
  demand: []
  addressee: []
  wares: []
  musing: []
  showing: []
  warm: []
  cold: []
  granting: []
  presenting: []
  outright_no: []
  double_negative: []
  errand: []
  tale: []
  floor: []
  one_coin: []
  half_coin: []
  coin_and_a_half: []
  sum_denied_before: []
  price: []
  before_price: []
  sum_denied: []
  scorn: []
  balance: []
  stock: []
  name: []
  and: []
  before_coin: ['']
  within_coin: ['']
  coin_first: []
  count_before: ['']
  count_after: []
