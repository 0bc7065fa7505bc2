// A figure's own page. In a frame it tells its host how tall it is; alone it offers a snippet and a PNG.
(() => {
  const main = document.querySelector("main");

  if (parent !== window) {
    document.documentElement.classList.add("framed");
    for (const link of document.links) link.target = "_blank";
    const report = () => parent.postMessage({ valkompassHeight: Math.ceil(main.getBoundingClientRect().height) }, "*");
    new ResizeObserver(report).observe(main);
    addEventListener("load", report);
    return;
  }

  const share = document.getElementById("embedding");
  const snippet = document.getElementById("snippet");
  if (!snippet.dataset.address.includes("://")) {
    snippet.value = snippet.value.replace(snippet.dataset.address, () => location.href.split(/[?#]/)[0]);
  }
  const button = share.querySelector("button");
  button.hidden = !navigator.clipboard;
  snippet.addEventListener("focus", () => snippet.select());
  button.addEventListener("click", async () => {
    snippet.select();
    await navigator.clipboard.writeText(snippet.value);
    share.querySelector("[role=status]").textContent = button.dataset.done;
  });

  const MOST_PIXELS = 16e6; // that Safari on a phone allows a canvas
  async function downloadPng() {
    const picture = Object.assign(new Image(), { src: share.dataset.picture });
    await picture.decode();
    const zoom = Math.min(2, Math.sqrt(MOST_PIXELS / (picture.width * picture.height)));
    const canvas = Object.assign(document.createElement("canvas"), { width: zoom * picture.width, height: zoom * picture.height });
    canvas.getContext("2d").drawImage(picture, 0, 0, canvas.width, canvas.height);
    const href = URL.createObjectURL(await new Promise((done) => canvas.toBlob(done)));
    Object.assign(document.createElement("a"), { href, download: share.dataset.name }).click();
  }
  if (location.search === "?png") {
    history.replaceState(null, "", location.pathname); // so that Back and a reload download nothing
    downloadPng();
  }
})();
