# What `stonelaw import card` writes into a world.
player: Traveller
storyteller: Storyteller
knows: A storyteller who knows {title}, and gladly tells of it.
ask_me: Sit down. Ask me anything about {title}.
personality: "Personality: {text}"
scenario: "The scene: {text}"
talks: "Talks like this: {text}"
