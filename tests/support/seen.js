// What a person sees on the table. It asks what lies at each point of the screen, and never what the markup holds.
() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const middle = (element) => [box(element).left + box(element).width / 2, box(element).top + box(element).height / 2];
  const shows = (element) => document.elementsFromPoint(...middle(element)).includes(element);
  const letterOf = (use) => use.getAttribute("href").at(-1);
  const numbers = (element) => [...element.querySelectorAll("b")].filter(shows).map((figure) => Number(figure.textContent));
  const inReadingOrder = (a, b) => Math.round((box(a).top - box(b).top) / 10) || box(a).left - box(b).left;

  const patches = (region) =>
    all(`${region} [data-patch]`).filter(shows).sort(inReadingOrder).map((patch) => letterOf(patch.querySelector(".patch use")));
  const prices = all("#offer [data-patch]").filter(shows).sort(inReadingOrder).map((card) => numbers(card).slice(0, 2));

  // Pictures let touches through, and so would not be found.
  function quilt(player) {
    const picture = document.querySelector(`#sewn-${player} svg`);
    const { left, top, width } = box(picture);
    picture.style.pointerEvents = "auto";
    const squares = Array.from({ length: 81 }, (_, square) => {
      const at = [left + (((square % 9) + 0.5) * width) / 9, top + ((Math.floor(square / 9) + 0.5) * width) / 9];
      const patch = document.elementsFromPoint(...at).find((found) => found.matches(`#sewn-${player} [href^="#patch-"]`));
      return patch ? letterOf(patch) : ".";
    });
    picture.style.pointerEvents = "";
    return squares.join("");
  }

  function spaceUnder(token) {
    const distances = all(".tape > i").map((space) => Math.hypot(...middle(space).map((at, axis) => at - middle(token)[axis])));
    return shows(token) ? distances.indexOf(Math.min(...distances)) : null;
  }

  return {
    offer: patches("#offer").join(""),
    prices,
    coming: patches("#circle").join(""),
    quilts: [0, 1].map(quilt),
    tokens: [0, 1].map((player) => spaceUnder(document.getElementById(`token-${player}`))),
    figures: [0, 1].map((player) => numbers(document.querySelector(`#plate-${player} .stock`)).slice(0, 2)),
  };
}
