player: Путник
storyteller: Сказитель
knows: Сказитель, который знает мир «{title}» и охотно о нём рассказывает.
ask_me: Садись. Спрашивай о мире «{title}» что хочешь.
personality: "Характер: {text}"
scenario: "Обстановка: {text}"
talks: "Говорит так: {text}"
