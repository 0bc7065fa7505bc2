// Tooltips, highlighting, sorting, filtering and the two switches. Every page reads well without them.
(() => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const words = (element) => element.textContent.trim();
  const target = () => document.getElementById(decodeURIComponent(location.hash.slice(1).replace(/%(?![\da-f]{2})/gi, "")));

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
        const distance = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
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
      const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      const cells = [...new Set(marks().map((mark) => mark.dataset.cell))].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
      const next = cells.at((cells.indexOf(current) + step) % cells.length);
      point(marks().findLast((mark) => mark.dataset.cell === next));
      spoken.textContent = tip.textContent;
    });
  }

  // A grid is one tab stop; the arrow keys move within it.

  for (const grid of all(".grid")) {
    const links = all("tbody a", grid);
    for (const link of links.slice(1)) link.tabIndex = -1;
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
    grid.addEventListener("focusin", (event) => {
      if (!links.includes(event.target)) return;
      for (const link of all("a[tabindex='0'], a:not([tabindex])", grid)) link.tabIndex = -1;
      event.target.tabIndex = 0;
    });
    if (!grid.matches(".answers")) continue;
    const describe = (event) => {
      const cell = event.target.closest("td");
      if (!cell) return hideTip();
      const header = grid.rows[0].cells[cell.cellIndex];
      showTip(cell, [header.firstElementChild.title || words(header), words(cell)]);
    };
    grid.addEventListener("pointerover", describe);
    grid.addEventListener("focusin", describe);
    grid.addEventListener("pointerleave", (event) => event.pointerType === "touch" || hideTip());
    grid.addEventListener("focusout", hideTip);
  }

  // Sorting and filtering

  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
  for (const table of all("[data-sortable]")) {
    for (const header of table.rows[0].cells) {
      const button = Object.assign(document.createElement("button"), { type: "button" });
      button.append(...header.childNodes);
      header.append(button);
      button.addEventListener("click", () => {
        const cells = [...table.tBodies[0].rows].map((row) => row.cells[header.cellIndex]);
        const numeric = cells.some((cell) => cell.dataset.value);
        const descending = header.ariaSort ? header.ariaSort === "ascending" : numeric;
        const keyed = cells.map((cell) => [numeric ? +(cell.dataset.value ?? -1) : words(cell), cell.parentElement]);
        keyed.sort(([a], [b]) => (descending ? -1 : 1) * (numeric ? a - b : collator.compare(a, b)));
        table.tBodies[0].append(...keyed.map(([, row]) => row));
        for (const other of table.rows[0].cells) other.ariaSort = null;
        header.ariaSort = descending ? "descending" : "ascending";
      });
    }
  }

  const filter = document.querySelector("[data-filter]");
  function applyFilter() {
    if (!filter) return;
    const wanted = filter.value.toLocaleLowerCase().split(/\s+/);
    const rows = all("[data-sortable] tbody tr");
    for (const row of rows) {
      const text = all("th, td:not([data-value])", row).map(words).join(" ").toLocaleLowerCase();
      row.hidden = !wanted.every((word) => text.includes(word));
    }
    const status = document.querySelector("[data-none]");
    status.textContent = rows.some((row) => !row.closest("[hidden]")) ? "" : status.dataset.none;
    for (const grid of all(".grid")) grid.querySelector("tbody tr:not([hidden]) a")?.setAttribute("tabindex", "0");
  }
  filter?.addEventListener("input", applyFilter);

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

  // The language switch keeps the reader's place.

  for (const link of all(".languages a")) {
    const keepPlace = () => {
      const passed = all("main :is(h2, .exchange)[id]").findLast((part) => part.getBoundingClientRect().top < 120);
      const named = target()?.getBoundingClientRect();
      const keepsHash = location.hash && (!named || panels.length || (named.top >= 0 && named.top < innerHeight));
      link.hash = keepsHash || !passed ? location.hash : passed.id;
    };
    for (const type of ["click", "auxclick", "contextmenu"]) link.addEventListener(type, keepPlace);
  }
})();
