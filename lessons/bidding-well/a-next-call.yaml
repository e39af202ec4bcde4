id: a-next-call
title: A next call, card by card
summary: One whole hand from first seat, with the thinking behind every bid and card.
rules: {preset: north-american, stick_the_dealer: yes}
steps:
  - deal:
      dealer: E
      upcard: QS
      hands: {N: JC AD 9D 9S 9H, E: 9C AS KD JD QH, S: KC QC TC AH TH, W: AC KH QD TD TS}
      coach: you
    expect: [{suppose: S, trumps: none}, {suppose: C, trumps: KC QC TC}]
    say: >-
      Let's think through one whole hand. You are in first seat, with no spades, so round one is an
      easy pass. But plan ahead. If the Q♠ goes down, next is clubs, and you have three.

  - do: pass pass pass pass
    say: It is turned down. With the J♠ or J♣, the dealer would often have picked it up.
    ask: What do you say?
    answer: call-C
    hint: Which suit has the same bowers as spades?
    right: Next, with three trumps and an ace. You have no bower, but there is a fair chance that your opponents have none either.
    wrong:
      pass: Then the other side will often name hearts or diamonds. Three trumps and an ace are plenty for next.
      call-H: Only two trumps, and the J♥ and J♦ are likely to be against you.
      call-C-alone: Right suit, but the three top trumps are missing, and you hope that your partner has one.
    otherwise: Count your trumps in each suit, and keep your partner in.

  - expect: {trump: clubs, to_act: you}
    say: You want the A♥ to win a trick without being trumped.
    ask: What do you lead?
    answer: QC KC TC
    hint: You called next because of where the bowers might be. Act on it.
    right: A trump. It draws two enemy trumps if both follow, and lets your partner win with a bower.
    also:
      KC TC: Yes, a trump, to draw theirs and find your partner's bower. We will go on with the Q♣.
    wrong:
      AH: It may be trumped. Draw their trumps first, and the ace is safer.
      TH: That probably loses the lead, and leaves them their trumps to use on your ace.

  - do: AC JC 9C
    expect: {winner: partner, trumps_played: 4}
    say: The A♣ covers your queen, and your partner wins with the right bower. Now count.
    ask: How many trumps have you not seen?
    choices: [None, One, Two]
    answer: One
    fact: trumps-out
    hint: There are seven. Four have been played, and you hold some.
    right: Only the J♠, the left bower. It may be in any hand, or in none.
    wrong:
      None: You have seen all six clubs, but there is a seventh trump. Remember the left bower.
      Two: Four have been played and you hold two. That makes six of the seven.

  - do: AD JD
    expect: {winning: partner, diamonds: none, trumps_out: JS}
    say: Your partner leads the A♦, and you have no diamonds.
    ask: What do you play?
    answer: TH
    hint: Who is winning? Which of your cards is least likely to take a trick?
    right: Your partner's ace is winning, so your one loser goes for free. You keep two trumps and an ace.
    wrong:
      KC TC: That trumps your partner's ace. The only trump still out would beat yours anyway.
      AH: That throws away a likely trick. Keep the ace, and throw the low heart.

  - do: TD
    expect: {your_tricks: 2, holds: {you: KC TC AH}}
    say: >-
      Two tricks in. You hold two trumps and only one is out, so a third trick is certain. From here
      you are playing for all five.

  - do: 9D KD
    expect: {winning: right, diamonds: none}
    say: Your partner leads a low diamond, and the dealer plays the king.
    ask: What do you play?
    answer: TC KC
    hint: This time an opponent is winning.
    right: Trump it. A march needs every trick, and the 10♣ is as good as the king, since the queen has gone.
    also:
      KC: Yes, trump it. With the queen gone, your two trumps are equal. We will go on with the 10♣.
    wrong:
      AH: That gives up this trick, the march and your ace. You have no diamonds, so you may trump.

  - do: QD
    expect: {your_tricks: 3, trumps_out: JS, holds: {you: KC AH}}
    say: >-
      The point is safe. Now which card first? If an opponent has the J♠, there is no march anyway.
      If your partner has it, a trump lead makes them overtake and lead. So the ace goes first.

  - do: AH KH 9H QH
    expect: {your_tricks: 4}
    say: Everyone follows, and the ace wins. One trump is left in your hand.

  - do: KC TS 9S AS
    expect: {outcome: march, your_points: 2}
    say: >-
      All five, for 2 points, and you never held a bower. Your partner had one, and the other was
      buried. That is just what a next call hopes for.

  - deal: {dealer: E, upcard: QD, hands: {S: KC QC TC AH TH}, actions: pass pass pass pass}
    expect: [{suppose: C, trumps: 3, side_aces: AH}, {suppose: H, trumps: AH TH, side_aces: none}]
    say: What if you held the same cards, but a diamond was turned down? Now next is hearts.
    ask: What do you say?
    answer: call-C
    hint: Compare your trumps and side aces in the two suits.
    right: Still clubs, with three trumps and an ace. But the J♣ and J♠ are more likely to be against you now, so expect more euchres.
    wrong:
      call-H: That is next, but it leaves you two trumps and no side ace. An extra trump and an ace outweigh the clue.
      pass: Clubs are riskier than before, but still better than letting the other side choose.
    otherwise: You have no bower in any suit. Choose your longest, and keep your partner in.

  - deal: {dealer: N, upcard: QS, hands: {S: KC QC TC AH TH}, actions: pass pass pass pass pass}
    expect: [{dealer: partner}, {suppose: H, trumps: AH TH}]
    say: And what if you held the same cards, but it was **your partner** who turned down the Q♠?
    ask: Whose pass says most about the J♣ and J♠? Tap that player.
    seat: partner
    hint: Who could have had the Q♠ as an extra trump?
    right: Now it is your own side that is probably short of them. Three clubs and an ace are still worth a call, but expect less help.
    wrong:
      left right: An opponent may pass with one of those jacks, since ordering would give your partner a trump. The dealer's pass says more.
      you: You know your own cards. Which other player had most reason to want spades?

  - say: "**Rule of thumb:** call next because of where the bowers probably are, then play as if they are there."
