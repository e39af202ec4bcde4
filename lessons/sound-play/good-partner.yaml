id: good-partner
title: A good partner
summary: Three habits that make people glad to sit across from you.
rules: {preset: north-american, stick_the_dealer: yes}
steps:
  - deal: {dealer: N, upcard: QC, hands: {S: JC TC AD 9H TS}}
    do: pass
    expect: {dealer: partner, suppose: C, trumps: JC TC, right_bower: JC, side_aces: AD}
    say: >-
      Three habits make a good partner. **One: count on your partner for a trick.** You need not see
      all three in your own hand. Here your partner deals.
    ask: Do you want clubs?
    answer: order
    hint: Count your likely tricks. And who gets the Q♣?
    right: The right bower is a sure trick, and your ace a likely one. Your partner gains a trump, and can help with the third.
    wrong:
      pass: You hold the right bower, a second trump and an ace, and your partner would get the Q♣. Together, that is usually enough.
      order-alone: You can see only about two tricks, so you need your partner.

  - deal: {dealer: E, upcard: 9D, hands: {S: JH AS TC 9C QH}}
    do: pass pass order discard
    expect: {trump: diamonds, maker: partner, trumps: JH, left_bower: JH}
    say: >-
      **Two: when your partner makes trump, lead one.** It pulls out the defenders' trumps, so that
      your team's aces can win. Your partner chose diamonds.
    ask: What do you lead?
    answer: JH
    hint: You do have a trump. Which card has changed suit?
    right: The left bower. Any defender with a trump must play one, and your partner now knows where that bower was.
    wrong:
      AS: A defender with no spades could trump it. Your ace will be safer after a round of trumps.
      QH: That is a plain heart. Your other one, the jack, is a trump.
      TC 9C: That leaves the defenders their trumps, and may well give them the lead.

  - deal: {dealer: S, upcard: TS, hands: {S: JS QS TH 9C KC}}
    do: pass pass pass order discard-TH  QD AD 9D
    expect: {trump: spades, winning: partner, diamonds: none}
    say: >-
      **Three: leave your partner's trick alone.** Before you play, look at who is winning. Spades
      are trump, and you have no diamonds.
    ask: What do you play?
    answer: 9C KC
    hint: You play last. Whose ace is that?
    right: Your partner's ace has won it already. You throw a club, and keep all three trumps.
    also:
      KC: Yes, throw a club and keep your trumps. The nine would do as well, and we throw that.
    wrong:
      JS QS TS: That spends a trump on a trick that your partner has already won. You never have to trump.

  - deal: {dealer: S, upcard: TH, hands: {S: JH QH TS 9C KC}}
    do: pass pass pass order discard-TS  QD KD AD
    expect: {trump: hearts, winning: right, diamonds: none, trumps: JH QH TH}
    say: A new deal, and hearts are trump. Again you play last and have no diamonds. Look before you play.
    ask: What do you play?
    answer: TH QH
    hint: Whose ace is it this time?
    right: This ace was an opponent's, so your team needed you. A small trump is enough.
    wrong:
      9C KC: Your partner's king is losing to the ace. A small trump would win the trick.
      JH: That wins, but so does a small trump. Keep the right bower for a later trick.

  - spread: []
    say: >-
      **Count on your partner** for a trick. **Lead a trump** when your partner makes it. And
      **leave your partner's trick alone**. Do those three, and you will be asked back.
