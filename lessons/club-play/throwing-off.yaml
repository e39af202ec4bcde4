id: throwing-off
title: Throwing off
summary: When you cannot follow suit, the card that you let go matters.
rules: {preset: north-american, stick_the_dealer: yes}
steps:
  - deal:
      dealer: W
      upcard: 9D
      hands: {S: KD TD TC TS 9S}
      actions: pass pass pass order discard
    do: AH 9H
    expect: {trumps: KD TD, hearts: none, clubs: TC, spades: TS 9S, winning: partner}
    say: >-
      To **throw off** is to play a side card when you cannot follow suit. Diamonds are trump, and
      your partner's ace is winning. Your club and spades all look useless.
    ask: What do you play?
    answer: TC
    hint: You have two trumps. What would give you a chance to use one?
    right: That was your only club, so now you can trump clubs. While you hold trumps, throw to empty a suit.
    wrong:
      9S TS: You would still have to follow in both clubs and spades. Throw your only club, and you can trump the first club that is led.
      KD TD: Your partner's ace is winning. Keep your trumps for tricks that your side would lose.

  - deal:
      dealer: W
      upcard: TS
      hands: {N: KD 9S QS TH JH, E: AC QC JD TD KC, S: KH 9H AD TC 9C, W: JS JC AH QH 9D}
      actions: pass pass pass order-alone discard-9D
      coach: you
    do: KD AD TS  JS 9S 9C  JC QS
    expect: {loner: left, trumps: none, holds: {you: KH 9H TC}}
    say: With no trumps, you throw to protect your high cards. Lumen is alone in spades, and is running trumps.
    ask: What do you throw?
    answer: TC
    hint: Suppose that the loner's last two cards are the A♥ and a smaller heart.
    right: The 9♥ is your king's **guard**. It can go under the A♥, and leave the king to win the next heart.
    wrong:
      9H: It is your lowest card, but it has a job. Without it, your king falls under the A♥.
      KH: That is your best hope of a trick. The 10♣ has hardly any.

  - do: AH TH 9H  QH JH KH
    show: all
    expect: {winner: you, their_points: 1}
    say: The ace takes your nine, and your king takes the queen. That little heart saved 3 points.

  - deal:
      dealer: W
      upcard: QC
      hands: {S: JS 9C QH JH TH}
      actions: pass pass pass order-alone discard
    do: TD
    expect: {loner: left, trumps: JS 9C, diamonds: none}
    say: Trumps need guards too. Lumen, on your left, is alone in clubs. Your partner leads a low diamond, and you have none.
    ask: What do you play?
    answer: TH JH QH
    hint: Which card beats your left bower, and what would you like to play under it?
    right: Keep both trumps. If the right bower is led, the 9♣ goes under it, and your left bower is the highest trump.
    wrong:
      9C: The loner may trump higher, then lead the right bower and catch your left on its own. The nine is its guard.
      JS: The right bower may take it, and then you have only a nine. Together, those two trumps will stop the march.

  - deal:
      dealer: E
      upcard: TH
      hands: {S: KS 9S AD AC 9C}
      actions: pass pass pass order-alone discard
      coach: you
    do: AD 9D TH  JH 9C 9H  JD
    expect: {loner: right, holds: {you: KS 9S AC}}
    say: A guard is not sacred. Rivet is alone in hearts, and you must throw from an ace and a guarded king.
    ask: What do you throw?
    answer: 9S
    hint: The loner has two cards to come. Which of yours is the most likely to beat one?
    right: Keep the ace. It beats any club, while the guard helps only if the loner holds the A♠ and another spade.
    wrong:
      AC: That beats any club in the loner's hand. The guard helps only against the A♠ and another spade, which is much rarer.
    otherwise: You are right to keep the A♣. But let the nine go, since the king can still win on its own.

  - deal:
      dealer: W
      upcard: TC
      hands: {N: AS 9C AH AD TD, E: KS JH TH QD JD, S: KH KD QS TS 9S, W: JC JS AC QH 9D}
      actions: pass pass pass order-alone discard-9D
      coach: you
    do: AS 9S TC  JC 9C TS  JS TD QS  AC AH
    expect: {loner: left, holds: {you: KH KD}, their_tricks: 3}
    say: Last, watch what your partner throws. The loner is in clubs, and you are down to two kings. Your partner lets go of the A♥!
    ask: Which king do you throw?
    answer: KD
    hint: Which of your kings has just become the highest card of its suit?
    right: With the A♥ gone, your K♥ beats any heart. And a partner who throws one ace is usually keeping another.
    wrong:
      KH: Your partner has just given up hearts, and made your king the highest. Hearts are your job now.

  - do: QH AD KH
    show: all
    expect: {winner: you, their_points: 1}
    say: >-
      Your partner kept diamonds, and you kept hearts.


      The rule of thumb: **with trumps, throw to empty a suit. Otherwise keep aces first, then guards,
      and watch what your partner lets go.**
