// What is off the screen, cut, covered, spilling, or too small to read or to touch. It knows no layout: it only looks.
(touch) => {
  const faults = new Set();
  const dialog = document.querySelector("dialog[open]");
  const scope = dialog ?? document.body;
  const name = (element) =>
    `${element.id || element.getAttribute("class") || `${element.parentElement.getAttribute("class")} ${element.tagName}`} "${element.textContent.trim().slice(0, 24)}"`;
  const fault = (element, words) => faults.add(`${name(element)} ${words}`);
  const remembered = (work) => {
    const known = new Map();
    return (element) => known.get(element) ?? known.set(element, work(element)).get(element);
  };
  const box = remembered((element) => element.getBoundingClientRect());
  const style = remembered((element) => getComputedStyle(element));
  const unseen = remembered((element) =>
    element !== document.body &&
    (style(element).clipPath === "inset(50%)" || style(element).display === "none" || unseen(element.parentElement)));
  const seen = remembered((element) =>
    element.checkVisibility({ visibilityProperty: true }) && !unseen(element) && !element.closest("#flying, .grain, #trouble"));
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(seen);
  const common = (a, b) => ({
    left: Math.max(a.left, b.left), right: Math.min(a.right, b.right), top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom),
  });
  const larger = (area, least) => area.right - area.left > least && area.bottom - area.top > least;
  const outAcross = (inner, outer) => inner.left < outer.left - 1 || inner.right > outer.right + 1;
  const outDown = (inner, outer) => inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  // The part of it that shows. What a person can scroll to is not cut, but the table itself must never scroll.
  const FRAMES = "button, .plate, .bar, .heading, .controls, .panel, .time, .notice, .choices label, td, th";
  function showing(element, area) {
    for (let outer = element; outer !== document.body; outer = outer.parentElement) {
      const { overflowX, overflowY, textOverflow, display } = style(outer);
      if (display === "contents" || display === "inline" || outer instanceof SVGElement) continue;
      const scrolls = (overflow) => /auto|scroll/.test(overflow) && outer.id !== "room";
      const shortened = textOverflow === "ellipsis";
      if (overflowX === "visible" && overflowY === "visible" && !outer.matches(FRAMES)) continue;
      const sideways = shortened || (scrolls(overflowX) && !outer.matches(".body, .notices"));
      if ((outAcross(area, box(outer)) && !sideways) || (outDown(area, box(outer)) && !scrolls(overflowY))) {
        fault(element, `spills out of ${name(outer)}`);
      }
      area = common(area, box(outer));
      if (!larger(area, 0)) return area;
      if (outer === dialog) break;
    }
    if (outAcross(area, screen) || outDown(area, screen)) fault(element, "is off the screen");
    return area;
  }

  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  if (document.documentElement.scrollHeight > innerHeight) faults.add("the page scrolls");
  const room = document.getElementById("room");
  if (!dialog && room.scrollHeight > room.clientHeight + 1) faults.add("the table scrolls");

  // Everything that carries meaning, with where it shows. No two may share a place.
  const things = [];
  const add = (element, area) => {
    const part = showing(element, area);
    if (larger(part, 1)) things.push([element, part]);
  };
  const tooSmall = (element, size) => size < 9.95 && fault(element, `has text of ${size.toFixed(1)} px`);
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const element = node.parentElement;
    if (!node.data.trim() || element.matches("textarea, option") || !seen(element)) continue;
    const matrix = element.getScreenCTM?.();
    const size = parseFloat(style(element).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const spare = Math.max(0, bottom - top - 0.8 * size) / 2;
      if (right > left) add(element, { left, right, top: top + spare, bottom: bottom - spare });
      tooSmall(element, size);
    }
  }
  for (const element of all("[data-label]")) {
    const label = getComputedStyle(element, "::before");
    if (label.content !== "none") tooSmall(element, parseFloat(label.fontSize));
  }
  for (const element of all(".patch, .icon, .cloth, .track, .swatch, .qr")) add(element, box(element));
  for (const element of all("button, select, textarea, input:not([role=switch], [type=checkbox]), .switch, .quilt.other")) {
    const least = element.matches(".scrap") || (!touch && element.closest(".move-list")) ? 24 : 44;
    const { width, height } = box(element.matches("[type=file]") ? element.parentElement : element);
    if (Math.min(width, height) < least - 0.1) fault(element, `is ${width.toFixed(1)}x${height.toFixed(1)}`);
    if (element.matches("button")) add(element, box(element));
  }
  // A sheet's foot stays put while the rest scrolls under it, and a brief notice stands in for the status.
  const layer = (element) => element.closest(".foot, .aside");
  const apart = (a, b) => layer(a) !== layer(b) && (dialog || (a.closest(".heading") && b.closest(".heading")));
  things.forEach(([a, here], index) => {
    for (const [b, there] of things.slice(index + 1)) {
      if (larger(common(here, there), 1.5) && !a.contains(b) && !b.contains(a) && !apart(a, b)) fault(a, `overlaps ${name(b)}`);
    }
  });

  if (!dialog && seen(room)) {
    const parts = [...document.getElementById("table").children].filter(seen);
    parts.forEach((a, index) => {
      for (const b of parts.slice(index + 1)) if (larger(common(box(a), box(b)), 1)) fault(a, `overlaps ${name(b)}`);
    });
    // While a patch is held, what it would do and what is wrong must show without scrolling.
    const note = document.getElementById("note");
    for (const element of all(".play #note > :is(.warning, .facts)")) {
      if (outDown(box(element), box(note))) fault(element, "needs scrolling");
    }
    for (const patch of all(".card .patch")) if (Math.min(box(patch).width, box(patch).height) < 16) fault(patch, "is a speck");
  }
  return [...faults].slice(0, 6);
}
