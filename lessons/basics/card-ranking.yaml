id: card-ranking
title: Winning a trick
summary: Follow suit, play high, and meet the trump suit.
steps:
  - spread: AH KH QH JH TH 9H
    expect: {order: AH KH QH JH TH 9H}
    say: >-
      In an ordinary suit the **ace is highest**. Then come the king, queen, jack and ten, and the
      **nine is lowest**.

  - cards: TD KD 9D AD JD QD
    ask: Tap these diamonds in order, from highest to lowest.
    order: highest-first
    hint: Ace first, then king, queen and jack, then the numbers.
    right: Ace, king, queen, jack, ten, nine. Now for some real cards.

  - deal:
      dealer: N
      upcard: TC
      hands: {N: TH KS QS JD AC, E: QH AH KD TS 9D, S: KH AS 9S QC 9C, W: 9H JH AD QD TD}
      show: all
      actions: pass pass pass order discard-JD
    do: QH
    highlight: QH
    say: >-
      A **trick** is one card from each player, going clockwise. Playing the first card is called
      **leading**. Rivet, on your right, has led the Q♥.

  - say: >-
      The big rule: you must **follow suit**. That means playing a card of the suit that was led,
      if you have one.
    ask: A heart was led. Tap a card to play it.
    answer: KH
    expect: {legal: KH}
    hint: Look for a ♥ in your hand.
    right: The K♥ is your only heart, so it was your only choice.
    wrong:
      AS: An ace is tempting, but it is a spade. You have a heart, so you must play it.

  - do: 9H TH
    say: Everyone followed suit. The **highest card of the suit led** wins the trick.
    ask: Tap the player who won it.
    seat: winner
    answer: you
    hint: Ace, king, queen, jack, ten, nine. Which card here comes first?
    right: Your king beats the queen, the ten and the nine. Your first trick!

  - say: The **winner of a trick leads the next one**, and may lead any card at all.
    ask: Lead your highest spade.
    answer: AS
    hint: Spades are ♠, and the ace is high.
    right: Now everyone who has a spade must play one.
    wrong:
      9S: You may lead that, but the nine is the lowest spade. Try your highest.
      QC 9C: You may lead that, but it is a club ♣. Look for a spade ♠.

  - do: AD QS TS
    expect: {void: {W: S}}
    say: >-
      Lumen has no spades. If you **cannot follow suit, you may play any card**,
      and they threw the A♦. So this trick has two aces in it.
    ask: Who won it?
    seat: winner
    answer: you
    hint: Which suit was led?
    right: Spades were led, so your A♠ wins. The A♦ is the wrong suit, so being an ace does not help it.
    wrong:
      left: Spades were led, and the A♦ is a diamond. It cannot win this trick, high as it is.

  - trump: C
    spread: 9C AH
    highlight: 9C
    expect: {order: 9C AH}
    say: >-
      There is one exception. In every deal the players choose one suit to be **trump**, and
      **any trump beats any card of another suit**. With clubs trump, even the 9♣ beats the A♥.

  - deal:
      dealer: N
      upcard: TC
      hands: {N: TH KS QS JD AC, E: AH QH KD TS KC, S: 9C AS 9S AD 9D, W: 9H JH KH QD TD}
      show: all
      actions: pass pass pass order discard-JD
    do: AH
    expect: {trump: C, void: {S: H}}
    say: >-
      A new deal, and clubs are trump. The A♥ is led. You have no hearts, so you may play anything,
      and that includes a trump.
    ask: Play the card that beats the A♥.
    answer: 9C
    hint: Only a trump can beat the highest heart. Clubs ♣ are trump.
    right: That is called **trumping**. You never have to trump, but it is a fine way to win a trick.
    wrong:
      AS AD: You may play that, but it is not a heart or a trump, so it cannot win. Try a trump.
      9S: That nine is a spade ♠. Trump is clubs ♣.
      9D: You may throw that away, but it cannot win. Clubs ♣ are trump.

  - do: 9H TH
    expect: {winner: S, holds: {N: AC}}
    highlight: 9C AC
    say: >-
      Your little 9♣ wins! Notice that your partner holds trumps too, but was not allowed to play
      one. They had a heart, and **following suit comes first**.

  - deal:
      dealer: S
      upcard: TC
      hands: {N: 9C KS QS JH 9H, E: QC AH QH TS KC, S: AC KD AS 9S TH, W: AD QD TD KH JD}
      show: all
      actions: pass pass pass order discard-TH
    do: AD 9C QC
    say: Clubs are trump again. The A♦ was led, and two players with no diamonds have trumped it.
    ask: Your turn. Play a card that the rules allow.
    answer: KD
    expect: {legal: KD, void: {N: D, E: D}}
    hint: Look at the first card of the trick. Can you follow its suit?
    right: Diamonds were led and you had one. Other people's trumps do not change the suit to follow.
    wrong:
      AC TC: A diamond was led, and you hold the K♦. You may trump only when you cannot follow suit.

  - say: When a trick has more than one trump in it, the **highest trump** wins.
    ask: Who won this trick?
    seat: winner
    answer: right
    hint: Find the clubs, and compare them.
    right: >-
      The Q♣ beats the 9♣. So the highest trump wins, or with no trump, the highest card of the
      suit led. Next, two jacks that break the usual order.
