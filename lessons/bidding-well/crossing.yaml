id: crossing
title: Crossing the suit
summary: When your partner turns a suit down, look for trump in the other colour.
rules: {preset: north-american, stick_the_dealer: yes}
steps:
  - deal:
      dealer: N
      upcard: KH
      hands: {N: JC KS QC TC 9D, E: QS AC KC QD TH, S: JS 9S AD TD 9H, W: JH AS KD QH 9C}
      actions: pass pass pass pass pass
    say: >-
      Your partner deals and turns down the K♥. First seat passes again, and it is your turn. This is
      calling next seen from the other side of the table.

  - expect: {dealer: partner}
    ask: Tap the player who could have had the K♥, and did not want it.
    seat: dealer
    hint: Whoever orders it, the upcard goes to the same player.
    right: So your partner is probably without the J♥ and J♦. Whatever strength they have is more likely to be in spades and clubs.
    wrong:
      you: You could have ordered it up, but the card would have gone to the dealer.
      left right: An opponent could have ordered it up, but only the dealer ever takes the upcard.

  - expect: [{suppose: S, trumps: JS 9S, side_aces: AD}, {suppose: D, trumps: AD TD}]
    say: Naming a suit of the other colour is called **crossing**.
    ask: What do you say?
    answer: call-S
    hint: Which colour is your partner likely to help with?
    right: The right bower, a second trump and a side ace, in the colour that suits your partner. That scores about four times in five.
    wrong:
      pass: Then third seat gets a turn, or your partner is stuck with naming a suit. You have enough.
      call-D: That is next, where your partner is probably weak. In spades, your A♦ can still win a trick.
      call-C: That crosses too, but in clubs your only trump is the J♠. Spades give you two.
    otherwise: With two trumps at most, you need your partner.
    figures: {call-S: {euchre: 20%}}

  - do: AC 9S 9C TC  JS AS KS QS  AD KD 9D QD  TD QH QC TH  9H JH JC KC
    show: all
    expect: {outcome: march, your_points: 2}
    say: You win four tricks, and your partner's left bower completes the march. They had no hearts at all, but two good trumps in spades.

  - deal: {dealer: N, upcard: AC, hands: {S: QD TD 9D KS QS}, actions: pass pass pass pass pass}
    expect: [{suppose: D, trumps: QD TD 9D, side_aces: none}, {suppose: S, trumps: KS QS}]
    say: Now your partner turns down a club. You have no jack and no ace.
    ask: What do you say?
    answer: call-D
    hint: Your partner did not like clubs. How long is your suit of the other colour?
    right: Even the three lowest trumps will do. Your partner often has the J♦ or J♥, and you can trump both clubs and hearts.
    wrong:
      pass: It looks like nothing, but it scores about three times in four. Passing leaves your side worse off.
      call-S: Your spades are higher, but there are only two, and your partner is probably without the J♠ and J♣.
    otherwise: Cross to diamonds, and keep your partner in. You are counting on their high cards.
    figures: {call-D: {euchre: 25%}}

  - deal: {dealer: N, upcard: QS, hands: {S: JH TH AC TC 9C}, actions: pass pass pass pass pass}
    expect: [{suppose: H, trumps: JH TH, side_aces: AC}, {suppose: C, trumps: AC TC 9C}]
    say: A harder one. A spade is turned down, and you have three clubs and two hearts.
    ask: What do you say?
    answer: call-H
    hint: Who is likely to hold the J♠ and J♣? Could your A♣ win a trick anyway?
    right: >-
      Hearts, though you have fewer. You hold the right bower, your partner is likely to help, and
      your A♣ can still win a trick.
    wrong:
      call-C: It is your longest suit, but your partner is unlikely to have the J♣ or J♠. You would often be on your own against the bowers.
      pass: The right bower, a second trump and an ace are plenty in the colour that suits your partner.
    otherwise: Choose a suit that you hold, in the other colour, and keep your partner in.

  - deal: {dealer: N, upcard: TD, hands: {S: JH AH 9H KS TC}, actions: pass pass pass pass pass}
    expect: [{suppose: H, trumps: JH AH 9H}, {suppose: S, trumps: KS}, {suppose: C, trumps: TC}]
    say: A diamond is turned down, so crossing would mean spades or clubs.
    ask: What do you say?
    answer: call-H
    hint: Count your trumps in each suit before you follow a rule.
    right: Hearts are next, but you hold the right bower and the ace yourself. You need little from your partner.
    wrong:
      call-S call-C: That crosses, but with only one trump. You have three good ones in hearts.
      pass: The right bower, the ace and a third trump are worth a call in either colour.
      call-H-alone: Right suit, but you have a spade and a club that may lose, and those suits are where your partner can help.
    otherwise: One trump is not a lone hand. Look at your hearts.

  - say: >-
      **Rule of thumb:** when your partner turns it down, cross to the other colour on modest cards.
      To call next from this seat, you need a good suit of your own.
