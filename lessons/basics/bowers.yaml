id: bowers
title: The bowers
summary: Two jacks rise to the top, and one of them changes suit.
steps:
  - trump: D
    spread: JD AD KD QD TD 9D
    highlight: JD
    expect: {right_bower: JD, order: JD AD KD QD TD 9D}
    say: >-
      In the trump suit, the jack jumps to the very top. It is called the **right bower** (it rhymes
      with "power"). With diamonds trump, the J♦ is the best card in the pack.

  - trump: D
    spread: JD JH AD KD QD TD 9D
    highlight: JH
    expect: {left_bower: JH, order: JD JH AD KD QD TD 9D, trumps: 7}
    say: >-
      The **other jack of the same colour** joins the trumps, in second place. It is the
      **left bower**. Spades go with clubs, and diamonds with hearts. So here it is the J♥, and
      there are seven trumps in all.

  - trump: C
    cards: JH JC JD JS
    say: The bowers change whenever trump does. Now clubs ♣ are trump.
    ask: Tap the right bower, the highest card.
    pick: right-bower
    answer: JC
    hint: It is the jack of the trump suit itself.
    right: The jack of trump is always the right bower.
    wrong:
      JS: Close, but that is a spade. The right bower is the jack of the trump suit itself.

  - trump: C
    cards: JH JC JD JS
    ask: Clubs are still trump. Tap the left bower.
    pick: left-bower
    answer: JS
    hint: Hearts go with diamonds. Which suit goes with clubs?
    right: Clubs and spades count as one colour, so the J♠ comes second. The J♥ and J♦ stay ordinary cards.

  - trump: C
    cards: AC JS 9C JC KC
    ask: Clubs are trump. Tap these from highest to lowest.
    order: highest-first
    answer: JC JS AC KC 9C
    hint: Both bowers come before the ace, and the jack of trump is first.
    right: Right bower, left bower, then the ace and on down. The ace of trump is only third.

  - trump: H
    cards: AD JD 9H JS KH AC
    say: The left bower does more than rank high. For this deal it **really is a trump**.
    ask: Hearts are trump. Tap all three trumps.
    pick: trumps
    answer: JD 9H KH
    hint: Two are hearts. The third is the jack of the suit that goes with hearts.
    right: The J♦ counts as a heart now. Forgetting that is the commonest slip in Euchre, so let's practise.

  - deal:
      dealer: N
      upcard: TD
      hands: {N: QH 9S JC QC 9D, E: KH AD KD AC TC, S: JH AH 9C TS KS, W: 9H QD AS QS KC}
      show: all
    highlight: JH
    expect: {hearts: JH AH}
    say: Here is a new deal, with no trump chosen yet. You hold two hearts. Keep your eye on the J♥.

  - do: order discard-9S
    highlight: JH
    expect: {trump: D, trumps: JH, hearts: AH}
    say: >-
      Diamonds become trump, and your J♥ leaves the hearts. Until this deal is over it is a
      **diamond**, whatever is printed on it.

  - do: KH
    ask: A heart is led. Follow suit.
    answer: AH
    expect: {legal: AH}
    hint: Only one of your cards is still a heart.
    right: The A♥ is your only heart.
    wrong:
      JH: It looks like a heart, but it is the left bower, so it is a diamond now. You must follow with a real heart.

  - do: 9H QH 9C KC QC AC AD
    say: Play moves on, and now Rivet leads the A♦, a trump.
    ask: Play a card that the rules allow.
    answer: JH
    expect: {legal: JH}
    hint: You do have a diamond. Which of your cards changed suit?
    right: When a trump is led, the left bower **must follow**, like any other trump.
    wrong:
      KS TS: You cannot throw a spade, because you do have a diamond. Your J♥ is the left bower.

  - do: QD TD
    ask: Diamonds are trump. Who won this trick?
    seat: winner
    answer: you
    hint: Where does the left bower rank among the trumps?
    right: Your left bower beats even the ace of trump. Only the J♦ could have topped it.

  - deal:
      dealer: N
      upcard: TC
      hands: {N: QS KD QC JH QH, E: AS KC AC AD 9H, S: JS AH KH 9D TD, W: 9S TS KS JD TH}
      show: all
      actions: order discard-KD
    do: AS
    expect: {trump: C, playable: 5, spades: none}
    say: A new deal. Clubs are trump, and the A♠ is led.
    ask: What may you play?
    choices: [Only the J♠, All but the J♠, Any card]
    answer: Any card
    hint: With clubs trump, is the J♠ still a spade?
    right: >-
      The J♠ is a club now, so you have no spades and are free. You may trump with it, or throw
      something else and keep it.
    wrong:
      Only the J♠: The J♠ is the left bower, so it is a club. It need not follow the suit printed on it.
      All but the J♠: You have no spades, so you may play anything. That includes trumping with the J♠.

  - deal:
      dealer: N
      upcard: TC
      hands: {N: QS KD QC JH QH, E: JS KC AC AD 9H, S: AS 9C AH 9D TD, W: 9S TS KS JD TH}
      show: all
      actions: order discard-KD
    do: JS
    say: One last puzzle. Clubs are trump again, and this time the J♠ is **led**.
    ask: Follow suit.
    answer: 9C
    expect: {legal: 9C, led: C}
    hint: Which suit does the J♠ belong to in this deal?
    right: Leading the left bower is leading a trump. You have just mastered the trickiest rule in Euchre!
    wrong:
      AS: The J♠ is the left bower, so a club was led, not a spade. You have a club to follow with.
