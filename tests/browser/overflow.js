// What is cut off, overlapping or too small to touch.
(touch) => {
  const faults = [];
  const dialog = document.querySelector("dialog[open]");
  const scope = dialog ?? document.getElementById("table");
  const name = (element) => `${element.id || element.className || element.tagName} "${element.textContent.slice(0, 24)}"`;
  const box = (element) => element.getBoundingClientRect();
  const seen = (element) => element.checkVisibility({ visibilityProperty: true }) && box(element).width > 1;

  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (!dialog && document.documentElement.scrollHeight > innerHeight) faults.push("the table scrolls");
  for (const element of scope.querySelectorAll(".body, .button, .note, .plate, .status, .card, .choices label > span, .controls")) {
    if (!seen(element)) continue;
    const tall = !element.matches(".body") && element.scrollHeight > element.clientHeight + 2;
    if (tall || element.scrollWidth > element.clientWidth + 1) faults.push(`${name(element)} is cut off`);
  }
  for (const element of scope.querySelectorAll("button, input:not([role=switch]), .switch, .main [role=gridcell]")) {
    const least = element.matches(".scrap, [role=gridcell]") || (!touch && element.closest(".move-list")) ? 24 : 44;
    const { width, height } = box(element);
    const inner = element.matches("[type=file]") ? 2 : 0;
    if (seen(element) && Math.min(width, height) + inner < least - 0.1) faults.push(`${name(element)} is ${width}x${height}`);
  }
  const parts = dialog ? [] : [...scope.children].filter(seen);
  for (const a of parts) {
    for (const b of parts.slice(parts.indexOf(a) + 1)) {
      const across = Math.min(box(a).right, box(b).right) - Math.max(box(a).left, box(b).left);
      const down = Math.min(box(a).bottom, box(b).bottom) - Math.max(box(a).top, box(b).top);
      if (across > 1 && down > 1) faults.push(`${name(a)} overlaps ${name(b)}`);
    }
  }
  return faults.slice(0, 4);
}
