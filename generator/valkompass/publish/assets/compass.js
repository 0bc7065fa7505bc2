// The reader's compass. Agreement is looked up in tables from the build; nothing leaves the browser.
(() => {
  const { questions, models } = JSON.parse(document.getElementById("agreement").textContent);
  const form = document.getElementById("compass");
  const result = document.getElementById("result");
  const progress = document.querySelector(".progress");
  const [share, copy, reset, undo] = ["share", "copy", "reset", "undo"].map((id) => document.getElementById(id));
  const copied = result.querySelector("[data-copied]");
  let cleared = ""; // the answers that "Start again" took away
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
      .map((score) => ({ ...score, match: score.common ? +(score.sum / score.common).toFixed(12) : -1 }))
      .sort((a, b) => b.match - a.match);
  }

  function tableRow({ name, link, match, common }) {
    const track = element("span", { className: "track", style: `--value:${100 * match}%` });
    const row = element("tr", {}, element("th", { scope: "row" }, element("a", { href: link }, name)));
    row.append(element("td", {}, ...(common ? [track, percent.format(match)] : ["–"])), element("td", {}, common));
    if (common) row.dataset.match = 100 * match;
    return row;
  }

  // Skipped questions are among these, with an empty value.
  const choices = () => radios.filter((radio) => radio.checked).map((radio) => [radio.name, radio.value]);
  const fragment = () => new URLSearchParams(choices()).toString();

  function show() {
    const answers = choices().filter(([, option]) => option);
    result.querySelector("tbody").replaceChildren(...(answers.length ? matches(answers) : []).map(tableRow));
    for (const part of result.querySelectorAll("[data-when]")) part.hidden = (part.dataset.when === "empty") === answers.length > 0;
    progress.querySelector("b").textContent = answers.length;
    share.value = new URL(`${location.pathname}#${fragment()}`, location).href;
    copied.textContent = "";
    reset.hidden = !fragment();
    undo.hidden = !reset.hidden || !cleared;
  }

  function choose(text) {
    const given = new URLSearchParams(text);
    for (const radio of radios) radio.checked = given.get(radio.name) === radio.value;
    show();
  }

  const readAddress = () => choose(location.hash.slice(1));
  const writeAddress = () => history.replaceState(null, "", fragment() ? `#${fragment()}` : location.pathname);

  form.addEventListener("change", () => {
    show();
    writeAddress();
  });
  reset.addEventListener("click", () => {
    cleared = fragment();
    choose("");
    writeAddress();
    undo.focus();
  });
  undo.addEventListener("click", () => {
    choose(cleared);
    writeAddress();
    reset.focus();
  });
  copy.addEventListener("click", async () => {
    share.select();
    try {
      await navigator.clipboard.writeText(share.value);
      copied.textContent = copied.dataset.copied;
    } catch {
      copied.textContent = copied.dataset.selected;
    }
  });
  // A link within the page must not wipe the answers.
  addEventListener("hashchange", () => (location.hash.includes("=") ? readAddress() : writeAddress()));
  progress.querySelector("button").addEventListener("click", () => {
    result.scrollIntoView();
    result.querySelector("h2").focus({ preventScroll: true });
  });
  progress.hidden = false;
  readAddress();
})();
