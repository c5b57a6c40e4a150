player: Voyageur
storyteller: Conteur
knows: Un conteur qui connaît « {title} » et en parle volontiers.
ask_me: Asseyez-vous. Demandez-moi ce que vous voulez sur « {title} ».
personality: "Caractère : {text}"
scenario: "La scène : {text}"
talks: "Parle ainsi : {text}"
