id: opening-leads
title: The first lead on defence
summary: Start with a side ace or a short suit, and keep your trumps for later.
rules: {preset: north-american, stick_the_dealer: yes}
steps:
  - deal: {dealer: E, upcard: 9H, hands: {S: AS KD 9D QC 9C}}
    do: pass pass pass order discard
    expect: {trump: hearts, maker: right, trumps: none, side_aces: AS}
    say: >-
      The dealer has picked up hearts, and you lead. A defender's first job is to take one trick,
      which stops the march. It may be the only lead you get.
    ask: What do you lead?
    answer: AS
    hint: Which card is most likely to win right now?
    right: You hold only one spade, so the others are likely to have some and must follow. Later they may have thrown them away.
    wrong:
      KD: The A♦ beats it, and it may be trumped too, since diamonds are next and have only five cards.
      9D QC 9C: That will hardly win, and your ace may never get another chance.

  - deal: {dealer: E, upcard: QS, hands: {S: 9H TC 9C AS TS}}
    do: pass pass pass order discard
    expect: {trump: spades, maker: right, trumps: AS TS, side_aces: none, hearts: 9H}
    say: The dealer picks up spades. You have an ace, but it is a trump.
    ask: What do you lead?
    answer: 9H TC 9C
    hint: Your trumps do best when you trump something. Can you empty a suit?
    right: Now you are void in hearts, and can trump the next one. And your partner may win this trick.
    also:
      TC 9C: Good, you kept your trumps. A club is about as good as the lone 9♥, which we lead to make a void in hearts.
    wrong:
      AS: Either bower beats it, and the maker probably has one. You would be drawing trump for them.
      TS: The maker wants trumps drawn. This pulls your partner's too, and leaves your A♠ alone to fall under a bower.

  - deal: {dealer: E, upcard: QD, hands: {S: JH 9D AC TC 9C}}
    do: pass pass pass order discard
    expect: {trump: diamonds, maker: right, trumps: JH 9D, clubs: AC TC 9C, hearts: none}
    say: The dealer picks up diamonds. You have an ace again, with two low cards under it.
    ask: What do you lead?
    answer: AC
    hint: Sort your hand first. Which cards are trumps?
    right: The first club trick is your ace's best chance, and both your trumps stay at home.
    wrong:
      TC 9C: If you lead a suit in which you hold the ace, lead the ace. A low card may lose to the king, and your ace be trumped later.
      JH: That is the left bower, not a lone heart. It would be led straight into the maker's trumps.
      9D: Keep the nine to guard your left bower. If the right bower is led, you can play the nine, and the J♥ survives.

  - deal: {dealer: E, upcard: 9C, hands: {S: JC AH AD KD AS}}
    do: pass order discard
    expect: {trump: clubs, maker: left, trumps: JC, side_aces: AH AD AS, highest: 5}
    say: Lumen, on your left, orders up clubs. For once, you hold the top card of every suit.
    ask: What do you lead?
    answer: JC
    hint: What is the only thing that can beat your aces?
    right: With winners in every side suit, you want trumps gone, just as a maker would. The bower pulls up to two of theirs, and you keep the lead.
    wrong:
      AH AD AS KD: Usually right, but here all your side cards are winners, and only trumps can hurt them. Draw a round first.

  - say: "**Rule of thumb:** on defence, lead a side ace, or else a suit in which you are short. Lead a trump only when your hand is full of side winners."
