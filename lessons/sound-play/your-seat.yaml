id: your-seat
title: Who gets the upcard?
summary: The same five cards are a bid in one seat and a pass in another.
rules: {preset: north-american, stick_the_dealer: yes}
steps:
  - deal: {dealer: N, upcard: QC, hands: {S: JC 9C AD TH 9H}}
    do: pass
    highlight: QC
    say: Whoever orders it up, the upcard goes to the dealer. So before you bid, see whose trump it will be.
    ask: Tap the player who would get the Q♣.
    seat: dealer
    answer: partner
    hint: Look for the dealer.
    right: Your partner deals, so your team gains a trump.
    wrong:
      you: You may order it up, but only the dealer picks it up.

  - expect: {suppose: C, trumps: JC 9C, side_aces: AD}
    say: Seats are numbered from the dealer's left. As the dealer's partner, you are in **second seat**.
    ask: What do you say?
    answer: order
    hint: Add the upcard to your team's trumps.
    right: Your two trumps and the Q♣ make at least three for your team, and you have an ace. You are euchred only about 10% of the time.
    wrong:
      pass: Your partner cannot see your right bower, and may turn the queen down. Between you there are at least three trumps.
      order-alone: Then your partner sits out, and the Q♣ is no use to you. Two trumps are too few.
    figures: {order: {euchre: 10%}}

  - deal: {dealer: W, upcard: QC, hands: {S: JC 9C AD TH 9H}}
    do: pass pass
    expect: {dealer: left, suppose: C, trumps: JC 9C}
    say: The same cards, and the same upcard. But now Lumen, on your left, deals, and you are in **third seat**.
    ask: What do you say?
    answer: pass
    hint: Whose trump is the Q♣ now?
    right: The queen would go to an opponent, who could also discard to make a void. Your risk of a euchre jumps to about 40%.
    wrong:
      order: Last time the Q♣ helped you. Now it is a trump against you, and your partner has already passed on clubs.
      order-alone: You have only two trumps, and would be handing the dealer one.
    figures: {order: {euchre: 40%}}

  - deal: {dealer: E, upcard: JS, hands: {S: AS QS 9S TD 9H}}
    highlight: JS
    expect: {dealer: right, suppose: S, trumps: AS QS 9S, side_aces: none, right_bower: JS}
    say: The bigger the upcard, the more it matters. You are in **first seat**, with three spades.
    ask: What do you say?
    answer: pass
    hint: What would the dealer be holding?
    right: Ordering would hand the dealer a sure trick. And if the dealer picks it up anyway, your three trumps may earn a euchre.
    wrong:
      order: That gives the dealer the right bower, and you have no side ace. You would be euchred more often than not.
      order-alone: The dealer would hold the right bower, so you could not take all five. Even three are unlikely.

  - deal: {dealer: S, upcard: JH, hands: {S: QH 9H KS TC 9D}}
    do: pass pass pass
    highlight: JH
    expect: {suppose: H, trumps: QH 9H, side_aces: none}
    say: Now you deal, and the jack is on your side of the table. Your own cards look poor.
    ask: What do you say?
    answer: order
    hint: Picture your hand after the pick-up and the discard.
    right: With the upcard you have three trumps, the right bower among them. The dealer's seat is the best at the table.
    wrong:
      pass: Count the upcard as your own. That turns down the right bower, and a hand with three trumps.
      order-alone: You would have two side cards to lose, and no ace. Keep your partner in.

  - deal: {dealer: W, upcard: 9D, hands: {S: JD JH QD TS 9C}}
    do: pass pass
    expect: {dealer: left, suppose: D, trumps: JD JH QD, bowers: 2, side_aces: none}
    say: Third seat again, so the upcard would go to an opponent.
    ask: What do you say?
    answer: order
    hint: How much would that nine trouble you?
    right: Both bowers and the queen are too good to pass in any seat. The dealer gains only the lowest trump, and your bowers can pull it out.
    wrong:
      pass: A poor seat tips a close hand, but this one is not close. If the dealer passes too, diamonds cannot be trump.
      order-alone: You have a low spade and a low club to lose, so five tricks alone are a long shot.

  - say: "**Rule of thumb:** when your team deals, count the upcard as yours. When they deal, count it against you, and bid only a better hand."
