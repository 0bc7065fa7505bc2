// Loads long replies when they are opened. publish/long_texts.py writes the files that hold them.
(() => {
  function joined(texts) {
    const passages = [];
    const plain = (piece) => {
      if (typeof piece === "string") return piece;
      if (piece.passage) passages[piece.passage] = piece.text;
      const text = passages[piece.passage ?? piece.same_as_passage];
      return piece.quoted ? JSON.stringify(text) : text;
    };
    return new Map(Object.entries(texts).map(([name, pieces]) => [name, pieces.map(plain).join("")]));
  }

  function load({ target: fold }) {
    const link = fold.open && fold.querySelector(":scope > p > a[data-texts]");
    if (!link) return;
    const script = Object.assign(document.createElement("script"), { src: link.href });
    // If the file does not come, the link stays, and opening again tries again.
    script.onload = script.onerror = () => script.remove();
    script.deliver = (data) => {
      const texts = joined(data);
      for (const place of fold.querySelectorAll("[data-text]")) {
        place.textContent = texts.get(place.dataset.text);
        place.hidden = false;
      }
      link.parentElement.remove();
    };
    document.head.append(script);
  }

  addEventListener("toggle", load, { capture: true });
  for (const target of document.querySelectorAll("details[open]")) load({ target });
})();
