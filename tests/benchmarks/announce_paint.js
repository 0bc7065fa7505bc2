// Tells the benchmark which edit a page shows, once it is painted. A timer set in a frame runs after it.
addEventListener("DOMContentLoaded", () =>
  requestAnimationFrame(() => setTimeout(() => console.log("painted", document.body.textContent.match(/Fake sentence \w+\./)?.[0]))),
);
