// What is clipped, overlaps or is too small to read on the page, as a list of sentences.
() => {
  const seen = (one) => one.checkVisibility({ visibilityProperty: true }) && !one.closest(".unseen, .describe");
  const all = (selector) => [...document.querySelectorAll(selector)].filter(seen);
  const box = (one) => one.getBoundingClientRect();
  const name = (one) => `${one.className} "${one.dataset.card ?? one.textContent}"`;
  const shared = (a, b) => Math.min(
    Math.min(a.right, b.right) - Math.max(a.left, b.left),
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
  const within = (a, b) =>
    a.left > b.left - 1.5 && a.right < b.right + 1.5 && a.top > b.top - 1.5 && a.bottom < b.bottom + 1.5;
  const faults = [];

  // The cards of one hand lie on one another, and a tilted card's box is larger than the card.
  const things = all(".felt :is(.card, .plate, .bubble, .pile, .note, .tray), .felt > button");
  const hand = (one) => one.matches(".card") && (one.dataset.hand ?? one);
  things.forEach((one, index) => {
    if (!within(box(one), box(document.querySelector(".felt")))) faults.push(`${name(one)} is off the felt`);
    for (const other of things.slice(index + 1))
      if (!(hand(one) && hand(one) === hand(other)) && shared(box(one), box(other)) > 3)
        faults.push(`${name(one)} overlaps ${name(other)}`);
  });
  for (const index of all(".felt .card .face text")) {
    const card = index.closest(".card");
    const { left, top, width, height } = box(index);
    const onTop = document.elementFromPoint(left + width * 0.7, top + height * 0.7);
    if (onTop?.closest(".card") !== card) faults.push(`the rank of ${name(card)} is covered`);
  }

  const texts = document.createTreeWalker(document.querySelector(".euchre"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || !seen(parent)) continue;
    const card = parent.closest(".card");
    const scale = parent.getScreenCTM?.().a ?? (card ? new DOMMatrix(card.style.transform).a : 1);
    const size = parseFloat(getComputedStyle(parent).fontSize) * scale;
    if (size < 13.9) faults.push(`"${texts.currentNode.data}" is ${size.toFixed(1)} px`);
    const holder = parent.closest(".bid-button, .bubble, .plate, .sign, .scoreboard, .button, .menu a");
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const { left, right } = range.getBoundingClientRect();
    if (holder && (left < box(holder).left - 1 || right > box(holder).right + 1))
      faults.push(`"${texts.currentNode.data}" spills out of ${holder.className}`);
  }
  for (const one of all(".euchre, main, .scroller, .footer, .menu, .scoreboard, .name, .sign b"))
    if (one.scrollWidth > one.clientWidth + 1) faults.push(`${name(one).slice(0, 60)} is too wide`);
  for (const one of all(".euchre, main.at-table, .bid-button"))
    if (one.scrollHeight > one.clientHeight + 2) faults.push(`${name(one).slice(0, 60)} is too high`);
  return faults;
};
