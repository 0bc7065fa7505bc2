// Tells the benchmark which edit a page shows, once it is painted. A timer set in a frame runs after it.
addEventListener("DOMContentLoaded", () => {
  const announce = () => {
    const sentence = document.body.textContent.match(/Fake sentence \w+\./)?.[0];
    requestAnimationFrame(() => setTimeout(() => console.log("painted", sentence)));
  };
  announce();
  new MutationObserver(announce).observe(document.body, { childList: true, subtree: true });
});
