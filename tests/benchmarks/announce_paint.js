// Tells the benchmark when a page that has loaded is also painted. A timer set in a frame runs after it.
addEventListener("DOMContentLoaded", () => requestAnimationFrame(() => setTimeout(() => console.log("painted"))));
