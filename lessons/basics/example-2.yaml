id: example-2
title: Putting it all together
summary: One more deal, card by card. Then you are ready for a real game.
leads_to_game: yes
steps:
  - deal:
      dealer: N
      upcard: TC
      hands: {N: AS KH KD JD 9C, E: KS 9H AD KC QC, S: 9S QH QD TD 9D, W: JS JC QS AH TH}
      you: W
      show: all
      letters: yes
    highlight: TC
    say: >-
      One more hand, with nearly everything in it. This time you are **D**, and your partner is
      Pixel (B). Lumen (A), on your left, has dealt and turned up the 10♣.

  - do: pass
    expect: {suppose: C, trumps_held: {E: KC QC}}
    say: Your partner speaks first. Two trumps and no bower are not enough, so Pixel passes.

  - do: pass
    expect: {suppose: C, trumps_held: {S: 0}}
    say: Rivet (C) has no clubs, and passes too.

  - highlight: JS JC QS
    expect: [{suppose: C, trumps: JC JS}, {suppose: S, trumps: JS JC QS}]
    say: >-
      In clubs you would hold both bowers, but hand the dealer a trump. In spades you would hold
      both bowers **and** the queen.
    ask: Wait for the chance to name spades.
    answer: pass
    hint: Spades cannot be named until round two. What gets you there?
    right: If the dealer passes too, round two begins.
    wrong:
      order: With both bowers, many players would. In this hand, though, hold out for spades.
      order-alone: Two trumps are few for going alone. In this hand, hold out for spades.

  - do: pass
    say: Lumen passes as well, and turns the 10♣ down. In round two, any suit but clubs may be named.

  - do: pass pass
    say: Pixel and Rivet pass again. Now is your chance.
    ask: Name your suit, and keep your partner in.
    answer: call-S
    expect: [{suppose: H, trumps: 2}, {suppose: D, trumps: 0}]
    hint: Which suit makes bowers of both your jacks?
    right: Spades are trump. It is round two, so nobody picks up the 10♣.
    wrong:
      call-S-alone: Good thinking! This hand is worth a try alone, and you can have one afterwards. First play it with Pixel.
      pass: Then Lumen would choose trump. You will not often have a better suit than your spades.
      call-H call-H-alone: In hearts you would have two trumps and no bower. Look at your two jacks.
      call-D call-D-alone: You have no diamonds at all. Look at your two jacks.

  - ask: Spades are trump. Tap all your trumps.
    pick: trumps
    answer: JS JC QS
    hint: One of them has a ♣ printed on it.
    right: The right bower, the left bower and the queen.

  - do: KC
    highlight: KC
    say: "**Trick one.** Your partner is on the dealer's left, and leads the K♣."

  - do: 9S
    highlight: 9S
    expect: {void: {S: C}, winning: S}
    say: Rivet has no clubs, and trumps with the 9♠. That beats your partner's king.

  - highlight: JC
    ask: A club was led. Must you follow with the J♣?
    choices: [I must play it, I may play any card]
    answer: I may play any card
    expect: {playable: 5}
    hint: Spades are trump. What does that make the J♣?
    right: The J♣ is the left bower, so it is a spade now. You have no clubs.
    wrong:
      I must play it: It has a club printed on it, but it is the left bower. In this hand it is a spade.

  - say: An opponent is winning the trick with a trump. Beating it with a higher one is called **overtrumping**.
    ask: Overtrump, as cheaply as you can.
    answer: QS
    hint: Which is your lowest trump? Does it beat the nine?
    right: The queen beats the nine, and you keep both bowers.
    wrong:
      JS JC: A bower wins, but the queen also beats the 9♠. Save your bowers.
      AH TH: You may throw a heart, but then Rivet's trump is still winning. Play a higher trump.

  - do: 9C
    expect: {holds: {N: AS}}
    say: Lumen holds the A♠, a higher trump than yours. But Lumen has a club, and must follow suit with it.
    ask: Who won the trick?
    seat: winner
    answer: you
    hint: Two trumps were played. Which is higher?
    right: Your Q♠ is the highest trump in the trick.

  - say: "**Trick two.** You made trump, so pull out the defenders' trumps before they can use them."
    ask: Lead the right bower.
    answer: JS
    expect: {right_bower: JS}
    hint: It is the jack of the trump suit itself.
    right: Nothing beats it, and every other player who has a trump must play one.
    wrong:
      JC: That is the left bower. It would win too, but the right bower is the jack of spades.
      AH TH: Hearts can wait. While a defender has a trump, even an ace is at risk.

  - do: AS
    highlight: AS
    expect: {trumps_held: {N: 0}}
    say: Lumen must follow with their only trump. The ace of trump falls to your jack.

  - do: KS
    highlight: KS
    say: Your partner has to follow suit too, with the K♠.

  - do: 9D
    expect: {winner: you, your_tricks: 2, shown_void: {S: S}}
    highlight: 9D
    say: Rivet has no trumps left, and throws the 9♦. Two tricks to you.

  - expect: {trumps_out: TS, trumps_held: {N: 0, E: 0, S: 0}}
    say: >-
      **Trick three.** In a real game you could not see the other hands, and one trump, the 10♠, has
      not appeared. Make sure of it.
    ask: Lead another trump.
    answer: JC
    hint: You have one left. It does not look like a spade.
    right: The left bower is a trump, so this is a spade lead.
    wrong:
      AH TH: A defender who held the 10♠ might trump a heart. Lead your last trump first.

  - do: JD
    highlight: JD
    say: Lumen has no trumps, and throws the J♦. With spades as trump, that is an ordinary diamond.

  - do: QC
    highlight: QC
    expect: {led: S}
    say: >-
      Your partner has no trumps either, and may play anything. The Q♣ looks like following suit, but
      it is just a throw-away, because your J♣ is a spade.

  - do: TD
    expect: {winner: you, your_tricks: 3, trumps_held: {N: 0, E: 0, S: 0, W: 0}}
    say: >-
      Rivet throws the 10♦. Nobody has a trump left, so the 10♠ must be in the kitty. You have three
      tricks: now play for all five.

  - say: "**Trick four.** You have two hearts, and there are no trumps to fear."
    ask: Which do you lead?
    answer: AH
    hint: Lead the one that is sure to win. It may pull out the hearts that beat the other.
    right: The top heart.
    wrong:
      TH: Lumen's K♥ would beat it, and the march would be gone. Lead the ace first.

  - do: KH
    highlight: KH
    say: Lumen must follow suit, and the K♥ falls.

  - do: 9H
    highlight: 9H
    say: Your partner follows with the 9♥.

  - do: QH
    highlight: QH
    expect: {winner: you, your_tricks: 4, void: {N: H, E: H, S: H}}
    say: Rivet follows with the Q♥. That makes four tricks, and only you have a heart left.

  - say: "**Trick five.** It is only a ten, but lead it proudly."
    ask: Lead your last card.
    answer: TH
    hint: Tap the 10♥.
    right: Hearts are led.

  - do: KD
    highlight: KD
    say: Lumen cannot follow suit, and plays the K♦.

  - do: AD
    highlight: AD
    say: Your partner's last card is the A♦.

  - do: QD
    say: And Rivet's is the Q♦.
    ask: Who won the last trick?
    seat: winner
    answer: you
    hint: Which suit was led? Did anyone play a trump?
    right: Your ten is the only heart, and nobody trumped. It beats all three big diamonds.

  - expect: {tricks: {NS: 0, EW: 5}, points: {NS: 0, EW: 2}}
    ask: You made trump, and your team took all five tricks. What do you score?
    choices: [1 point, 2 points, 4 points]
    answer: 2 points
    fact: your-points
    hint: Did your partner play, or sit out?
    right: A march, and 2 points for your team.
    wrong:
      1 point: That is for three or four tricks. You took all five.
      4 points: You won every trick yourself, but your partner was playing. For 4, you must say "alone" with your bid.

  - deal:
      dealer: N
      upcard: TC
      hands: {N: AS KH KD JD 9C, E: KS 9H AD KC QC, S: 9S QH QD TD 9D, W: JS JC QS AH TH}
      you: W
      show: all
      letters: yes
      actions: pass pass pass pass pass pass
    say: You never needed your partner. So let's turn back the clock to your bid.
    ask: This time, go alone in spades.
    answer: call-S-alone
    hint: Choose spades, with "alone".
    right: Pixel sits out, so Rivet leads. To try it yourself, choose "Play it from here". Or go on, and watch.
    wrong:
      call-S: You have seen that one score 2. Try for 4!
    otherwise: Spades are still your best suit. Choose spades, alone.

  - do: QD QS JD  JS AS 9S  JC 9C 9D  AH KH QH  TH KD TD
    expect: {outcome: lone-march, your_points: 4}
    say: >-
      The same five cards win again, this time for **4 points**. You now know all the rules. Your
      first game is waiting, with a hint whenever you want one.
