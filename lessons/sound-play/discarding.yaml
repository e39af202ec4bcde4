id: discarding
title: The dealer's discard
summary: Keep your trumps and aces, and empty a suit if you can.
rules: {preset: north-american, stick_the_dealer: yes}
steps:
  - deal: {dealer: S, upcard: QH, hands: {S: JH KH TS 9S QC}}
    do: pass pass pass order
    expect: {trumps: JH KH QH, spades: TS 9S, clubs: QC}
    say: >-
      You have picked up the Q♥. It is tempting to throw your lowest card, but low side cards rarely
      win anyway. Think about which discard leaves you a **void**, an empty suit.
    ask: Tap your discard.
    answer: discard-QC
    hint: In which suit do you have just one card?
    right: Now you have no clubs and no diamonds, and can trump either at once.
    wrong:
      TS 9S: That leaves you a spade and a club, so you must follow to both suits, and will probably lose both tricks.
      JH KH QH: Trumps are your tricks. Throw a side card.

  - do: AC 9C TC
    expect: {winning: left, clubs: none}
    say: Lumen leads the A♣. Your queen would have fallen under it.
    ask: What do you play?
    answer: QH KH
    hint: You play last, and you have no clubs.
    right: The void has turned their ace into your trick.
    also:
      KH: The void has turned their ace into your trick. Your king and queen are equals, and we play the queen.
    wrong:
      JH: That wins, but so does a smaller trump. Save the right bower.
      TS 9S: That gives them the trick. You emptied your clubs so that you could trump one.

  - deal: {dealer: S, upcard: 9D, hands: {S: JH KD AS 9S TC}}
    do: pass pass pass order
    expect: {trumps: JH KD 9D, hearts: none, clubs: TC, spades: AS 9S}
    say: Diamonds are trump. A suit of just one card is a **singleton**. Look twice before you choose one.
    ask: Tap your discard.
    answer: discard-TC
    hint: One card here is not in the suit printed on it.
    right: The 10♣ was your only real singleton. Now you can trump both clubs and hearts.
    wrong:
      JH: That is the left bower, your best trump! You are already void in hearts.
      9S: You would still have to follow to a club. Throw the club instead, and you can trump that suit.
      AS: That is a likely trick, and it would not even leave a void.
      KD 9D: Keep every trump. Even the nine can beat an ace.

  - deal: {dealer: S, upcard: KS, hands: {S: JC TS AH 9H KD}}
    do: pass order
    expect: {maker: partner, trumps: JC KS TS, diamonds: KD, hearts: AH 9H, clubs: none}
    say: Your partner orders the K♠ up to you. This time a void would cost you a king.
    ask: Tap your discard.
    answer: discard-KD
    hint: If the A♦ is led, which would you rather play, the king or a trump?
    right: A lone king loses to the ace. With three trumps, a void is worth more.
    wrong:
      9H: Then a diamond lead makes you follow with the king, when you could have trumped it.
      AH: Keep that ace. It is a likely trick, and you would still hold a heart.
      JC: The J♣ is the left bower. It is a trump, not a lone club.
      KS TS: Your partner chose spades, and will be glad of every trump you have.

  - deal: {dealer: S, upcard: TC, hands: {S: KC QC AD TH 9H}}
    do: pass pass pass order
    expect: {trumps: KC QC TC, diamonds: AD, hearts: TH 9H}
    say: Clubs are trump. Once more you have a singleton.
    ask: Tap your discard.
    answer: discard-9H discard-TH
    hint: A void lets you win a trick by spending a trump. Can you win that trick for free?
    right: The A♦ can win a diamond trick without costing a trump. That is better than a void.
    wrong:
      AD: That makes a void, but throws away a likely trick and keeps two losers.
      KC QC TC: You need all three trumps. Throw a card that is unlikely to win.

  - say: "**Rule of thumb:** keep trumps and aces. Of the rest, throw a singleton if you have one, and otherwise a low card."
