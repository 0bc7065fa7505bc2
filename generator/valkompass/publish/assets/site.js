// Tooltips, highlighting, sorting, filtering and the two switches. Every page reads well without them.
(() => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const words = (element) => element.textContent.trim();
  const target = () => document.getElementById(decodeURIComponent(location.hash.slice(1).replace(/%(?![\da-f]{2})/gi, "")));

  // What a reader has chosen lives in the address, so that Back, a reload and a shared link all keep it.
  const chosen = (name) => new URLSearchParams(location.search).get(name) ?? "";
  function remember(name, value) {
    const address = new URL(location);
    value ? address.searchParams.set(name, value) : address.searchParams.delete(name);
    history.replaceState(null, "", address);
  }

  // On a phone, this page's name may lie beyond the menu's edge.
  for (const link of all(".pages [aria-current]")) link.parentElement.scrollBy(link.getBoundingClientRect().left - innerWidth / 2, 0);

  // Tooltips

  const tip = Object.assign(document.createElement("div"), { className: "tip", hidden: true });
  tip.setAttribute("aria-hidden", "true");
  const spoken = Object.assign(document.createElement("div"), { className: "skip", role: "status" });
  document.querySelector("main").append(tip, spoken);
  let anchor = null;

  function placeTip() {
    if (!anchor) return;
    const box = anchor.getBoundingClientRect();
    const room = document.documentElement.clientWidth - tip.offsetWidth - 8;
    const above = box.top - tip.offsetHeight - 10;
    tip.style.left = `${Math.max(8, Math.min(box.left + (box.width - tip.offsetWidth) / 2, room))}px`;
    tip.style.top = `${above > 50 ? above : box.bottom + 10}px`;
  }

  function showTip(element, lines) {
    anchor = element;
    tip.textContent = lines.join("\n");
    tip.hidden = false;
    tip.style.left = "0";
    placeTip();
  }

  function hideTip() {
    anchor = null;
    tip.hidden = true;
    for (const element of all(".lit, .pointing")) element.classList.remove("lit", "pointing", "linked");
  }

  addEventListener("scroll", placeTip, { passive: true, capture: true });
  addEventListener("keydown", (event) => event.key === "Escape" && hideTip());
  addEventListener("pointerdown", (event) => event.target.closest(".chart, .answers") || hideTip());

  // A chart's marks name their cell in its table, which has the text and the link.
  // Those of an author's own chart carry their text themselves.

  for (const chart of all(".chart")) {
    const table = chart.parentElement.querySelector("table");
    const marks = () => all("[data-cell]", all("svg", chart).find((svg) => svg.getBoundingClientRect().width));
    let current = null, link = null;
    const follow = () => current && link?.click();

    const describe = (row, column) => {
      const [name, ...cells] = row.cells;
      const shown = cells.filter((cell) => (column ? cell.cellIndex === +column : words(cell) !== "–"));
      return [words(name), ...shown.map((cell) => `${words(table.rows[0].cells[cell.cellIndex])}: ${words(cell)}`)];
    };

    const point = (mark) => {
      hideTip();
      current = mark?.dataset.cell ?? null;
      if (!mark) return;
      const [place, column] = current.split(" ");
      const row = mark.dataset.tip ? null : table.tBodies[0].rows[place];
      link = row?.querySelector("a");
      showTip(mark, row ? describe(row, column) : mark.dataset.tip.split("; "));
      for (const other of marks()) other.classList.toggle("lit", other.dataset.cell === current);
      chart.classList.add("pointing");
      chart.classList.toggle("linked", !!link);
    };

    const nearest = ({ clientX: x, clientY: y }) => {
      let best = null, least = 20;
      for (const mark of marks()) {
        const { left, right, top, bottom } = mark.getBoundingClientRect();
        // Among marks that overlap, the one whose middle is nearest.
        const offMiddle = Math.hypot((left + right) / 2 - x, (top + bottom) / 2 - y) / 1000;
        const distance = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)) + offMiddle;
        if (distance <= least) [best, least] = [mark, distance];
      }
      return best;
    };

    let touching = false;
    chart.tabIndex = 0;
    chart.addEventListener("pointerdown", (event) => (touching = event.pointerType === "touch"));
    chart.addEventListener("pointermove", (event) => event.pointerType === "touch" || point(nearest(event)));
    chart.addEventListener("pointerleave", (event) => event.pointerType === "touch" || point(null));
    chart.addEventListener("blur", () => point(null));
    chart.addEventListener("click", (event) => {
      // A first tap shows the tooltip, and a second follows the link.
      const mark = nearest(event), again = mark?.dataset.cell === current;
      point(mark);
      if (again || !touching) follow();
    });
    chart.addEventListener("keydown", (event) => {
      if (event.key === "Enter") follow();
      if (event.key === "Escape") point(null);
      const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      // In the order that they are drawn in, from the top and then from the left.
      const stops = [...new Map(marks().map((mark) => [mark.dataset.cell, mark])).values()];
      const middle = (mark, box = mark.getBoundingClientRect()) => [box.top + box.height / 2, box.left + box.width / 2].map(Math.round);
      const order = stops.map((mark) => [...middle(mark), mark]).sort((a, b) => a[0] - b[0] || a[1] - b[1]).map((stop) => stop[2]);
      const at = order.findIndex((mark) => mark.dataset.cell === current);
      const next = order.at(at < 0 ? Math.min(step, 0) : (at + step) % order.length);
      point(next);
      next?.scrollIntoView({ block: "nearest" });
      spoken.textContent = tip.textContent;
    });
  }

  // A grid is one tab stop; the arrow keys move within it.

  function moveTabStop(grid, link = grid.querySelector("tbody tr:not([hidden]) a")) {
    for (const other of all("tbody a:not([tabindex='-1'])", grid)) other.tabIndex = -1;
    if (link) link.tabIndex = 0;
  }

  for (const grid of all(".grid")) {
    moveTabStop(grid);
    // The header stays at the top of the screen, so it scrolls sideways on its own.
    const [head, body] = [grid.tHead, grid.tBodies[0]];
    body.addEventListener("scroll", () => (head.scrollLeft = body.scrollLeft), { passive: true });
    head.addEventListener("focusin", () => requestAnimationFrame(() => (body.scrollLeft = head.scrollLeft)));
    grid.addEventListener("keydown", (event) => {
      const step = { ArrowDown: [1, 0], ArrowUp: [-1, 0], ArrowRight: [0, 1], ArrowLeft: [0, -1] }[event.key];
      const cell = event.target.closest("tbody :is(td, th)");
      if (!step || !cell) return;
      event.preventDefault();
      for (let r = cell.parentElement.rowIndex, c = cell.cellIndex, next; (next = grid.rows[(r += step[0])]?.cells[(c += step[1])]); ) {
        const link = !next.parentElement.hidden && next.querySelector("a");
        if (link) return link.focus();
      }
    });
    body.addEventListener("focusin", (event) => event.target.matches("a") && moveTabStop(grid, event.target));
    if (!grid.matches(".answers")) continue;
    const describe = (event) => {
      const cell = event.target.closest("td");
      if (!cell) return hideTip();
      const header = grid.rows[0].cells[cell.cellIndex];
      showTip(cell, [header.querySelector(".chip")?.title || words(header), words(cell)]);
    };
    grid.addEventListener("pointerover", describe);
    grid.addEventListener("focusin", describe);
    grid.addEventListener("pointerleave", (event) => event.pointerType === "touch" || hideTip());
    grid.addEventListener("focusout", hideTip);
  }

  // Sorting and filtering

  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const tables = all("[data-sortable]").map((table) => ({ table, rows: [...table.tBodies[0].rows] }));
  const columnName = (header) => header.dataset.sort ?? String(header.cellIndex);
  const isNumeric = (rows, header) => rows.some((row) => row.cells[header.cellIndex].dataset.value);

  function applySort() {
    const descending = chosen("order") === "desc";
    for (const { table, rows } of tables) {
      const headers = [...table.rows[0].cells];
      const header = headers.find((cell) => !cell.hidden && columnName(cell) === chosen("sort"));
      if (!header && !headers.some((cell) => cell.ariaSort)) continue;
      for (const cell of headers) cell.ariaSort = cell === header ? (descending ? "descending" : "ascending") : null;
      const sorted = [...rows];
      if (header) {
        const numeric = isNumeric(rows, header);
        const keys = new Map(rows.map((row) => [row, numeric ? row.cells[header.cellIndex].dataset.value : words(row.cells[header.cellIndex])]));
        const compare = (a, b) => !a - !b || (descending ? -1 : 1) * (numeric ? a - b : collator.compare(a, b)); // gaps go last
        sorted.sort((a, b) => compare(keys.get(a), keys.get(b)));
      }
      table.tBodies[0].append(...sorted);
      if (table.matches(".grid")) moveTabStop(table);
    }
  }

  function sortBy(column, descending) {
    remember("sort", column);
    remember("order", descending ? "desc" : "");
    applySort();
  }

  for (const { table, rows } of tables) {
    for (const header of table.rows[0].cells) {
      const button = Object.assign(document.createElement("button"), { type: "button" });
      button.append(...header.childNodes);
      header.append(button);
      const largestFirst = () => isNumeric(rows, header) && header.cellIndex > 0;
      button.addEventListener("click", () => sortBy(columnName(header), header.ariaSort ? header.ariaSort === "ascending" : largestFirst()));
    }
  }

  // Words narrow the list, as in "claude thinking". Those that no row has together widen it, as in "claude gpt".
  const filter = document.querySelector("[data-filter]");
  function applyFilter() {
    const wanted = filter.value.toLocaleLowerCase().split(/[\s,]+/).filter(Boolean);
    const status = document.querySelector("[data-none]");
    for (const { table, rows } of tables) {
      const cells = (row) => all("th, td:not([data-value], [hidden])", row).map(words);
      const texts = rows.map((row) => [...cells(row), row.dataset.words].join(" ").toLocaleLowerCase());
      let kept = texts.map((text) => wanted.every((word) => text.includes(word)));
      if (!kept.includes(true) && wanted.every((word) => texts.some((text) => text.includes(word)))) {
        kept = texts.map((text) => wanted.some((word) => text.includes(word)));
      }
      rows.forEach((row, index) => (row.hidden = !kept[index]));
      if (table.matches(".grid")) moveTabStop(table);
      if (!table.closest("[hidden]")) status.textContent = kept.includes(true) ? "" : status.dataset.none;
    }
  }
  if (filter) filter.value = chosen("q");
  filter?.addEventListener("input", () => {
    remember("q", filter.value);
    applyFilter();
  });

  // The list of questions has two columns for a chosen party. Their cells hold a value for each party.
  const party = document.querySelector("select#party");
  function showParty() {
    const percent = new Intl.NumberFormat(party.dataset.locale, { style: "percent" });
    for (const part of all("[data-party]")) part.hidden = !party.value;
    for (const { table } of tables) table.classList.toggle("pairs", !!party.value);
    for (const cell of party.value ? all("td[data-party]") : []) {
      const value = cell.dataset.party.split(",")[party.selectedIndex - 1];
      const { options } = cell.dataset;
      cell.textContent = !value ? "–" : options ? JSON.parse(options)[value] : percent.format(value / 100);
      if (!options) cell.dataset.value = value;
    }
  }
  if (party) {
    party.selectedIndex = Math.max(0, [...party.options].findIndex((option) => option.value === chosen("party")));
    showParty();
    if (party.value && !chosen("sort")) remember("sort", "agreement");
    party.addEventListener("change", () => {
      remember("party", party.value);
      showParty();
      sortBy(party.value && "agreement", false);
    });
  }
  applySort();

  // The switch between panels

  const panels = all("[data-panel]");
  function showPanel() {
    const shown = panels.includes(target()) ? target() : panels.find((panel) => !panel.hidden);
    for (const panel of panels) panel.hidden = panel !== shown;
    all(".switch a").forEach((link, index) => (link.ariaCurrent = panels[index] === shown ? "true" : null));
    if (filter?.value) applyFilter();
  }
  for (const link of all(".switch a")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      history.replaceState(null, "", link.hash);
      showPanel();
    });
  }
  addEventListener("hashchange", showPanel);
  showPanel();

  // The language switch keeps the reader's place: the last part with an id, how many blocks on from
  // it of how many, and how far into that block. Languages differ in length far more than in blocks.

  const LANDMARK = "h1, :is(h2, h3, figure, section)[id]";
  const blocks = () => all(`main :is(${LANDMARK}, p, li, tr, dt, pre, fieldset, .chart)`);
  const readingLine = () => (document.querySelector(".bar")?.offsetHeight ?? 0) + 30;
  function partFrom(list, start) {
    const end = list.findIndex((block, index) => index > start && block.matches(LANDMARK));
    return list.slice(start, end < 0 ? undefined : end);
  }

  function place() {
    const list = blocks();
    const onPage = (block) => block.offsetHeight && !block.closest("thead, .progress, details:not([open])");
    const at = list.findLastIndex((block) => onPage(block) && block.getBoundingClientRect().top <= readingLine());
    const start = list.findLastIndex((block, index) => index <= at && block.matches(LANDMARK));
    if (start < 0) return "";
    const { top, height } = list[at].getBoundingClientRect();
    return [at - start, partFrom(list, start).length, ((readingLine() - top) / height).toFixed(3), list[start].id].join("~");
  }

  function goTo(place) {
    const [index, count, within, ...id] = place.split("~");
    const list = blocks();
    const start = list.findIndex((block) => block.matches(LANDMARK) && block.id === id.join("~"));
    const part = start < 0 ? [] : partFrom(list, start);
    const block = part[Math.floor((index * part.length) / count)];
    if (!block) return;
    for (const fold of all("details")) fold.open ||= fold.contains(block);
    const { top, height } = block.getBoundingClientRect();
    scrollBy(0, top + within * height - readingLine());
  }

  for (const link of all(".languages a")) {
    const keepPlace = () => {
      const named = target();
      // A fragment can also be a choice: of a panel, or of answers in the reader's compass.
      const top = named?.getBoundingClientRect().top;
      const [isPlace, inView] = [named && !panels.includes(named), top >= 0 && top < 2 * readingLine()];
      const query = new URLSearchParams(location.search);
      if (!(isPlace && inView) && place()) query.set("at", place());
      link.search = query;
      link.hash = isPlace && !inView ? "" : location.hash;
    };
    for (const type of ["click", "auxclick", "contextmenu"]) link.addEventListener(type, keepPlace);
  }
  if (chosen("at")) {
    // Once the page's other scripts have filled it, and the browser has gone to the fragment.
    addEventListener("load", () => {
      goTo(chosen("at"));
      remember("at", "");
    });
  }
})();
