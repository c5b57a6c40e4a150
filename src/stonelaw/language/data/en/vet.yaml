words:
  take: take, have
  yours: yours
  give: give, pay, hand
  negation: not, never, no, cannot, n't, t
  ai: language model, an ai
rules:
  handover.offer: ['(^|, )take (it|this|(the |my |this )?({item}|{sum}))']
  handover.yours: ["(is|'s|are) {yours}"]
  promise.reward: ["i('ll| will) {give} you"]
  agreement.assent: ['^\W*(yes|sure|of course|very well)']
  role.assistant: ['as {ai}']
cues:
  denied_before: ['{negation}']
