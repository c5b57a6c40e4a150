player: 旅人
storyteller: 語り部
knows: 「{title}」をよく知り、喜んで語る語り部。
ask_me: まあ座りなさい。「{title}」のことなら何でも聞いておくれ。
personality: "性格：{text}"
scenario: "場面：{text}"
talks: "話し方の例：{text}"
