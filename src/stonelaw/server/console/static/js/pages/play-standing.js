// Where the player stands, and what they can try there.
import { h } from "../dom.js";
import { badge, panel } from "../parts.js";

const GROUPS = { go: "Go", buy: "Trade", sell: "Trade" };

export function standing({ overview, view, lang }) {
  const list = (texts, none) =>
    texts.length
      ? h(
          "ul.belongings",
          { lang },
          texts.map((text) => h("li", text)),
        )
      : h("p.aside", none);
  const figure = (name, value) => h("p.figure", h("span", name), h("b", value));
  const counters = Object.entries(overview.counters).map(([name, value]) => figure(name, value));
  const quests = [
    ...Object.entries(overview.active_quests).map(([name, hint]) =>
      h("li", h("b", name), h("p.aside", hint)),
    ),
    ...overview.done_quests.map((name) =>
      h("li.done", h("b", name), h("span.unseen", { lang: "en" }, " (done)")),
    ),
  ];
  return [
    panel(
      "Inventory",
      figure("Purse", overview.purse),
      list(overview.holds, "You carry nothing else."),
      overview.knows.length > 0 && [h("h3", "Secrets"), list(overview.knows)],
    ),
    counters.length > 0 && panel("Standing", counters),
    quests.length > 0 &&
      panel(["Quests ", view.won && badge("won", "law")], h("ul.quests", { lang }, quests)),
  ];
}

/** A move whose `allowed` is null may yet be refused: the server tells a player nothing that is hidden. */
export function moves(choices, lang, choose) {
  const open = choices.filter((choice) => choice.allowed !== false);
  const button = (choice) =>
    h("button.chip", { lang, title: choice.command, onclick: () => choose(choice) }, choice.label);
  return ["Do", "Trade", "Go"].map((group) => {
    const own = open.filter(({ command }) => (GROUPS[command.slice(1).split(" ")[0]] ?? "Do") === group);
    return (
      own.length > 0 &&
      h(
        "div.row",
        { role: "group", "aria-label": group },
        h("span.eyebrow", group),
        h("div.row", own.map(button)),
      )
    );
  });
}
