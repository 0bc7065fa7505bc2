// Seconds from a click until the frame that shows its result is painted.
async (element) => {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  element.scrollIntoView({ block: "center", behavior: "instant" });
  await painted();
  const started = performance.now();
  element.click();
  await painted();
  return (performance.now() - started) / 1000;
}
