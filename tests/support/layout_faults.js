// Sideways scroll, and chart labels that are too small, clipped or on top of each other.
() => {
  for (const details of document.querySelectorAll("details")) details.open = true;
  const root = document.documentElement;
  const faults = root.scrollWidth > root.clientWidth ? [`the page is ${root.scrollWidth} px wide`] : [];
  for (const svg of document.querySelectorAll(".chart svg")) {
    const frame = svg.getBoundingClientRect();
    if (!frame.width) continue;
    const figure = svg.closest("figure").id;
    const labels = [...svg.querySelectorAll("text")].map((text) => [text, text.getBoundingClientRect()]);
    labels.forEach(([text, box], index) => {
      const name = `${figure}: "${text.textContent}"`;
      const { a, b } = text.getScreenCTM();
      if (parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b) < 11) faults.push(`${name} is under 11 px`);
      const outside = Math.max(frame.left - box.left, box.right - frame.right, frame.top - box.top, box.bottom - frame.bottom);
      if (outside > 0.5) faults.push(`${name} is clipped`);
      for (const [other, next] of labels.slice(index + 1)) {
        const across = Math.min(box.right, next.right) - Math.max(box.left, next.left);
        const down = Math.min(box.bottom, next.bottom) - Math.max(box.top, next.top);
        if (across > 0 && down > 1) faults.push(`${name} overlaps "${other.textContent}"`);
      }
    });
  }
  return faults;
}
