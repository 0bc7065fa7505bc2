// The reader's compass. Agreement is looked up in tables from the build; nothing leaves the browser.
(() => {
  const { questions, models } = JSON.parse(document.getElementById("agreement").textContent);
  const form = document.getElementById("compass");
  const result = document.getElementById("result");
  const progress = document.querySelector(".progress");
  const radios = [...form.querySelectorAll("input")];
  const percent = new Intl.NumberFormat(result.dataset.locale, { style: "percent", minimumFractionDigits: 1 });
  const element = (tag, properties, ...children) => {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  };

  function matches(answers) {
    const scores = models.map(([name, link]) => ({ name, link, sum: 0, common: 0 }));
    for (const [question, option] of answers) {
      const { rows, row } = questions[question];
      scores.forEach((score, index) => {
        if (row[index] === null) return;
        score.sum += rows[row[index]][option - 1];
        score.common += 1;
      });
    }
    return scores
      .filter((score) => score.common)
      .map((score) => ({ ...score, match: +(score.sum / score.common).toFixed(12) }))
      .sort((a, b) => b.match - a.match);
  }

  function tableRow({ name, link, match, common }) {
    const track = element("span", { className: "track", style: `--value:${100 * match}%` });
    const row = element("tr", {}, element("th", { scope: "row" }, element("a", { href: link }, name)));
    row.append(element("td", {}, track, percent.format(match)), element("td", {}, common));
    row.dataset.match = 100 * match;
    return row;
  }

  function show() {
    const answers = radios.filter((radio) => radio.checked && radio.value).map((radio) => [radio.name, radio.value]);
    result.querySelector("tbody").replaceChildren(...matches(answers).map(tableRow));
    for (const part of result.querySelectorAll("[data-when]")) part.hidden = (part.dataset.when === "empty") === answers.length > 0;
    progress.querySelector("b").textContent = answers.length;
    return (document.getElementById("share").hash = new URLSearchParams(answers).toString());
  }

  function readAddress() {
    const given = new URLSearchParams(location.hash.slice(1));
    for (const radio of radios) radio.checked = given.get(radio.name) === radio.value;
    show();
  }

  function writeAddress() {
    const fragment = show();
    history.replaceState(null, "", fragment ? `#${fragment}` : location.pathname);
  }

  form.addEventListener("change", writeAddress);
  form.addEventListener("reset", () => setTimeout(writeAddress));
  // A link within the page must not wipe the answers.
  addEventListener("hashchange", () => (location.hash.includes("=") ? readAddress() : writeAddress()));
  progress.querySelector("button").addEventListener("click", () => {
    result.scrollIntoView();
    result.querySelector("h2").focus({ preventScroll: true });
  });
  progress.hidden = false;
  readAddress();
})();
