id: bidding
title: Choosing trump
summary: Order it up, pass, or name a suit of your own.
steps:
  - deal:
      dealer: N
      upcard: TH
      hands: {N: TS JS QD 9D 9C, E: AS KC JC TC KD, S: JH AH 9H 9S TD, W: JD AD QS AC QC}
      you: S
      show: all
    highlight: TH
    say: >-
      Back to our first deal. Before any trick, the players choose trump: that is the **bidding**.
      The upcard is the 10♥, so the first question is: shall hearts be trump?

  - expect: {to_act: E}
    say: >-
      The player on the **dealer's left** speaks first, then the others clockwise. Each may accept
      the upcard's suit, or say **pass**. Accepting is a promise that your team will take at least
      three tricks.

  - do: pass
    expect: {suppose: H, trumps_held: {E: 0}}
    say: Rivet has no hearts, and passes. Your turn. Start by imagining that hearts are trump.
    ask: Tap the cards in your hand that would be trumps.
    suppose: H
    pick: trumps
    answer: JH AH 9H
    hint: Look for hearts, and check whether you have the left bower.
    right: Three trumps, and one is the right bower. As a first guide, three trumps with a bower are enough to bid.
    wrong:
      9S: That is a spade. Only hearts and the J♦ would be trumps.
      TD: Diamonds go with hearts, but only their jack would be a trump.

  - say: To accept the upcard's suit, you **order it up**. The first player to do so ends the bidding.
    ask: Make hearts trump.
    answer: order
    hint: Use the buttons on the table. You want hearts, with your partner's help.
    right: Hearts are trump! Aloud, you tell the dealer "Pick it up", as your speech bubble shows.
    wrong:
      pass: You may pass, but this hand is too good for that. Order it up.
      order-alone: That means playing without your partner, which comes in a later lesson. Just order it up.

  - highlight: TH
    expect: {holds: {N: TH}}
    say: >-
      Whoever orders it up, the upcard goes to the **dealer**. Pixel **picks it up**, and so gains a
      trump. Good news for you, since Pixel is your partner.

  - do: discard-9C
    say: >-
      That made six cards, so Pixel **discards** one: puts it face down, out of play. The player on the
      dealer's left will now lead to the first trick.

  - say: >-
      The player who chose trump is the **maker**, and their team are the **makers** (some say
      attackers). The other two are the **defenders**, who try to stop them.
    ask: Tap the maker.
    seat: maker
    answer: you
    hint: Who chose hearts? If you ever forget, look for "Made by" on the trump sign.
    right: You chose hearts, so you and Pixel are the makers, and need three tricks. You will play this deal in the next lesson.
    wrong:
      N: Pixel got the upcard, because Pixel is the dealer. But who chose hearts?
      E: Rivet passed. Rivet is a defender.
      W: The bidding ended before Lumen could speak. Lumen is a defender.

  - deal: {dealer: S, upcard: QS, hands: {S: JS 9S AH KH 9D}}
    do: pass pass pass
    expect: {suppose: S, trumps: 2}
    say: >-
      A new deal, and you are the dealer. Three players pass. You accept the suit by picking the
      upcard up, and the Q♠ would be your third trump.
    ask: Make spades trump.
    answer: order
    hint: For the dealer, ordering it up is called picking it up.
    right: Spades are trump, and the Q♠ is yours.
    wrong:
      pass: You may, but with the upcard you would hold three trumps, the right bower among them. Pick it up.
      order-alone: Keep your partner in the game for now. Just pick it up.

  - say: You have six cards. Keep your trumps and your high cards.
    ask: Tap your least useful card to discard it.
    answer: discard-9D
    hint: Which card is low, and not a trump?
    right: The 9♦ would hardly ever win. And with no diamonds left, you can trump a diamond lead.
    wrong:
      JS: That is the right bower, the best card in the pack! Throw a low card that is not a trump.
      QS 9S: That is a trump, and even a small trump can beat an ace. Throw a low card of another suit.
      AH KH: Your high hearts may well win tricks. You have a weaker card.

  - deal: {dealer: E, upcard: 9C, hands: {S: JD AD KD TH 9S}}
    expect: {suppose: C, trumps: 0}
    say: Another deal. You are on the dealer's left, so you speak first. The upcard is a club.
    ask: Do you want clubs as trump?
    answer: pass
    hint: Count the trumps that you would have.
    right: You would have no trumps at all. Your diamonds are lovely, but in **round one** only the upcard's suit is on offer.
    wrong:
      order order-alone: You have no clubs and no J♠, so you would have no trumps. Pass.

  - do: pass pass pass
    say: >-
      All four pass, so the upcard is **turned down** and **round two** begins. In the same order,
      each player may pass or **name any other suit**. The suit that was turned down is not allowed.
    ask: Name your best suit.
    answer: call-D
    expect: [{suppose: D, trumps: 3}, {suppose: H, trumps: JD TH}, {suppose: S, trumps: 1}]
    hint: In which suit would you have three trumps and the right bower?
    right: Diamonds are trump, and you are the maker.
    wrong:
      pass: You may, but then somebody else may choose trump. You have a fine suit of your own.
      call-H call-H-alone: Hearts would give you two trumps, the J♦ and the 10♥. Another suit gives you three.
      call-S call-S-alone: Spades would give you just one small trump. Look for a suit in which your jack is a bower.
      call-D-alone: Right suit! But keep your partner in the game for now.

  - ask: Trump was made in round two. Who picks up the 9♣ that was turned down?
    choices: [The dealer, I do, Nobody]
    answer: Nobody
    expect: {to_act: you, legal: JD AD KD TH 9S}
    hint: It was turned face down when all four passed.
    right: In round two there is no pick-up and no discard. Everyone plays the five cards they were dealt.
    wrong:
      The dealer: That happens only in round one, when the upcard's own suit becomes trump.
      I do: Only the dealer ever takes the upcard, and only in round one.

  - deal:
      dealer: S
      upcard: 9D
      hands: {N: AS AD 9H JH AC, E: KS TS QH KD TC, S: JS QS 9S TH KC, W: AH KH TD QC 9C}
    do: pass pass pass pass pass pass pass
    expect:
      - legal: call-S call-S-alone call-H call-H-alone call-C call-C-alone
      - {suppose: S, trumps: 3}
      - {suppose: C, trumps: JS KC}
      - {suppose: H, trumps: 1}
    say: >-
      You deal, and there are seven passes in a row. Now you are stuck: the dealer **may not pass in
      round two**. This rule is called **stick the dealer**.
    ask: Name the suit that gives you the most trumps.
    answer: call-S
    hint: Count your trumps for spades, for clubs and for hearts.
    right: Three trumps with the right bower. Being stuck is not always bad!
    wrong:
      call-C call-C-alone: Clubs give you two trumps, the J♠ and the K♣. Another suit gives you three.
      call-H call-H-alone: Hearts give you only the 10♥. Look for a suit in which your jack is a bower.
      call-S-alone: Right suit! But you will want your partner's help.

  - do: AH 9H QH TH  KH JH KD 9S  JS 9C AS TS  KC QC AC TC  AD KS QS TD
    show: all
    expect: {tricks: {NS: 3, EW: 2}, outcome: made}
    say: >-
      Watch it play out. You win two tricks with trumps, and your partner's A♣ brings in the third.
      Promise kept.

  - say: >-
      Stick the dealer is a **house rule**: many tables play it, and some do not. Without it, the
      dealer may pass too. Then nobody scores, and the next player deals.
