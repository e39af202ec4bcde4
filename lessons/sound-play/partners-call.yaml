id: partners-call
title: When your partner makes trump
summary: Lead a trump first, and your aces after.
rules: {preset: north-american, stick_the_dealer: yes}
steps:
  - deal: {dealer: E, upcard: TH, hands: {S: JD 9S AC TD QS}}
    do: pass pass order discard
    expect: {trump: hearts, maker: partner, trumps: JD}
    say: >-
      Your partner has ordered up hearts, and probably holds good trumps. A maker usually wants to
      draw trump, but the lead is yours. So do the job for them.
    ask: What do you lead?
    answer: JD
    hint: You do have a trump.
    right: The left bower pulls the defenders' trumps, and your partner no longer has to wonder where it is.
    wrong:
      AC: A defender might trump it. The ace will be safer after a round of trumps.
      TD: That is a plain diamond. Your other one is the trump.
      9S QS: That leaves the defenders their trumps, and probably gives them the lead.

  - deal: {dealer: E, upcard: 9C, hands: {S: QC AH AD TD 9S}}
    do: pass pass order discard
    expect: {trump: clubs, maker: partner, trumps: QC, side_aces: AH AD}
    say: Your partner orders up clubs. Your only trump is a small one, and you have two aces.
    ask: What do you lead?
    answer: QC
    hint: When will your aces be safest?
    right: The queen need not win. Your partner can take over and draw the defenders' trumps, and then your aces can win in peace.
    wrong:
      AH AD: The dealer has just picked up a trump, and may have discarded to make a void. Trumps first, aces after.
      TD 9S: That gives the defenders a chance to win or trump. Start on their trumps, for the sake of your aces.

  - deal: {dealer: N, upcard: 9S, hands: {S: JC AH KH TD 9C}}
    do: pass pass pass order discard  QH AH 9H TH
    expect: {trump: spades, maker: partner, winner: you, trumps: JC, hearts: KH}
    say: The same goes when you win the lead later. Your partner picked up spades, and your A♥ has taken the first trick.
    ask: What do you lead?
    answer: JC
    hint: Your king is the top heart now. But is it safe?
    right: The left bower starts drawing trump for your partner. The K♥ can wait until that is done.
    wrong:
      KH: Only one other heart is unseen, so at least one defender has none, and may trump your king.
      TD 9C: That may lose the lead with the defenders' trumps still in their hands. Draw a round while you can.

  - deal: {dealer: E, upcard: TS, hands: {S: JS 9S AD TH TD}}
    do: pass pass order discard  JS QS KS TS
    expect: {maker: partner, winner: you, trumps: 9S, trumps_out: JC AS}
    say: Your partner ordered up spades. You led the right bower, and everyone followed.
    ask: What do you lead now?
    answer: AD
    hint: Only two trumps are unseen. Who is likely to have them?
    right: Your partner bid without the right bower, so very likely has the last two. The job is done. Play your ace, and keep the 9♠ for a club.
    wrong:
      9S: Only the J♣ and A♠ are unseen, and your partner probably has both. You would spend two of your team's trumps on one trick.
      TH TD: Right to stop leading trumps! But you have a likely winner, so play it while you have the lead.

  - deal: {dealer: E, upcard: 9D, hands: {S: 9C TS AH TH KS}}
    do: pass pass order discard
    expect: {trump: diamonds, maker: partner, trumps: none, side_aces: AH}
    say: Your partner orders up diamonds, and you have no trump to lead.
    ask: What do you lead?
    answer: AH
    hint: Your partner is counting on you for one trick.
    right: This may be your only lead, so take your trick now. If your partner has no hearts, they can throw a loser on it.
    wrong:
      TH: A defender's king or queen may win that, and your ace may never get its turn.
      9C TS KS: That probably loses, or costs your partner a trump. You have a card that can win by itself.

  - say: "**Rule of thumb:** when your partner makes trump, lead a trump, your best one. Once is usually enough. With none, lead an ace."
