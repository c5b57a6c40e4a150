// Talk to Aldric in a terminal. With `stonelaw serve hollowmere` running, and its STONELAW_HOST_KEY set:
//   npm install && node example/talk.js [URL]
import { createInterface } from "node:readline";
import { Client } from "stonelaw-client";

const url = process.argv[2] ?? "http://127.0.0.1:8000";

// Your backend holds the host key, and starts the game.
const started = await new Client(url, process.env.STONELAW_HOST_KEY).createGame({ npc: "aldric" });
console.log(started.overview.scene);
console.log(`\nTo play in example/index.html, add to its address: #url=${url}&game=${started.id}&token=${started.token}`);

// The player's side needs only the token.
const game = new Client(url, started.token).game(started.id);
for await (const line of createInterface({ input: process.stdin })) {
  const turn = await game.say(line, {
    onRuled: (turn) => console.log(`[${turn.verdict}]`),
    onSentence: ({ text, gesture }) => console.log(gesture ? `*${text}*` : text),
  });
  for (const note of turn.notes) console.log(note);
}
