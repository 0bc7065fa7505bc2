// Two sets of answers side by side. The data and every sentence come from publish/comparing.py.
(() => {
  const byId = (id) => document.getElementById(id);
  const { models, parties, questions, scales, answers, verdicts, texts, words } = JSON.parse(byId("answers").textContent);
  const everyone = [...models, ...parties];
  const [first, second] = [byId("a"), byId("b")];
  const { locale } = byId("comparison").dataset;
  const percent = new Intl.NumberFormat(locale, { style: "percent", minimumFractionDigits: 1 });
  const amount = new Intl.NumberFormat(locale, { maximumFractionDigits: 2 });
  const filled = (text, values) => text.replace(/\{(\w+)\}/g, (blank, name) => values[name] ?? blank);
  const element = (tag, properties, ...children) => {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  };

  function offer(select, choices) {
    const groups = new Map();
    for (const { key, name, group, counts } of choices) {
      if (!groups.has(group)) groups.set(group, select.appendChild(element("optgroup", { label: group })));
      groups.get(group).append(new Option(counts === false ? `${name} †` : name, key));
    }
  }

  // How far one answer must move to become the other. Tied options share the move, as they do in a match.
  function stepsBetween(own, theirs, labels) {
    const upTo = (given, option) => given.filter((at) => at <= option).length / given.length;
    return +labels.reduce((sum, _, option) => sum + Math.abs(upTo(own, option) - upTo(theirs, option)), 0).toFixed(12);
  }

  function compared(pair) {
    return questions.map((question, index) => {
      const labels = scales[question.scale];
      const given = pair.map((side) => answers[side.answers[index]]);
      const steps = given.every((options) => options.length) ? stepsBetween(...given, labels) : null;
      return { question, labels, given, steps, gap: steps / (labels.length - 1) };
    });
  }

  function answerCell(side, given, { question, labels }) {
    const text = given.map((at) => labels[at]).join(" / ") + (given.length > 1 ? ` (${words.tied})` : "") || words.none;
    const pips = labels.map((_, at) => element("i", { className: given.includes(at) ? "on" : "" }));
    const label = side.link ? element("a", { href: `${side.link}#q-${encodeURIComponent(question.id)}` }, text) : text;
    return element("td", {}, element("span", { className: "pips" }, ...pips), label);
  }

  function tableRow(pair, row) {
    const { question, labels, given, steps } = row;
    const apart = steps === null ? "–" : filled(words.of, { part: amount.format(steps), whole: labels.length - 1 });
    const heading = element("th", { scope: "row" }, element("a", { href: question.link, lang: question.lang }, question.text));
    return element("tr", {}, heading, ...pair.map((side, n) => answerCell(side, given[n], row)), element("td", {}, apart));
  }

  function notes(pair) {
    const shown = [...new Set(pair)].filter((side) => side.link);
    const own = shown.map((side) =>
      element("p", { className: side.counts ? "note" : "caveat" }, side.counts ? "" : "† ", filled(texts[side.note], side)),
    );
    const caveats = [...new Set(shown.map((side) => texts[side.caveat]))].filter(Boolean);
    return [...own, ...caveats.map((text) => element("p", { className: "note" }, text))];
  }

  function show() {
    const places = [first, second].map((select) => everyone.findIndex(({ key }) => key === select.value));
    const pair = places.map((place) => everyone[place]);
    const rows = compared(pair).sort((a, b) => b.gap - a.gap);
    const common = rows.filter((row) => row.steps !== null);
    const parts = {
      differ: common.filter((row) => row.steps),
      alike: common.filter((row) => !row.steps),
      missing: rows.filter((row) => row.steps === null),
    };
    for (const [id, part] of Object.entries(parts)) {
      byId(id).hidden = !part.length;
      byId(id).querySelector("tbody").replaceChildren(...part.map((row) => tableRow(pair, row)));
    }
    for (const header of document.querySelectorAll("[data-side]")) header.textContent = pair[header.dataset.side].name;
    byId("pair").textContent = filled(words.pair, { first: pair[0].name, second: pair[1].name });
    byId("notes").replaceChildren(...notes(pair));

    const match = 1 - common.reduce((sum, row) => sum + row.gap, 0) / common.length;
    const tally = { differ: parts.differ.length, common: common.length, match: percent.format(+match.toFixed(12)) };
    byId("tally").textContent = common.length ? filled(words.tally, tally) : words.nothing;
    const [one, other, verdict] = verdicts.find(([a, b]) => places.includes(a) && places.includes(b)) ?? [];
    const tested = verdict !== undefined;
    byId("verdict").firstChild.textContent = tested ? filled(texts[verdict], { first: models[one].name, second: models[other].name }) : words.described;
    byId("verdict").lastChild.hidden = !tested;
  }

  function choose(select, key, otherwise) {
    select.value = key;
    if (select.selectedIndex < 0) select.selectedIndex = otherwise;
  }

  offer(first, models);
  offer(second, everyone);
  const asked = new URLSearchParams(location.search);
  choose(first, asked.get("a"), 0);
  choose(second, asked.get("b"), first.selectedIndex ? 0 : 1);
  // A link to a model that has since gone must not pass for a comparison with it.
  byId("unknown").hidden = [first, second].every((select) => !asked.has(select.name) || asked.get(select.name) === select.value);
  first.form.addEventListener("change", () => {
    history.replaceState(null, "", `?${new URLSearchParams(new FormData(first.form))}`);
    byId("unknown").hidden = true;
    show();
  });
  show();
  byId("comparison").hidden = false;
})();
