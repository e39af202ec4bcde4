id: partners-trick
title: Whose trick is it?
summary: Leave your partner's winner alone, and never pay more than a trick costs.
rules: {preset: north-american, stick_the_dealer: yes}
steps:
  - deal: {dealer: S, upcard: 9H, hands: {S: JH KH TS QD 9D}}
    do: pass pass pass order discard-TS  KC AC TC
    say: You have made hearts trump, and you play last to this trick. Before you touch a card, ask one question.
    ask: Who is winning so far?
    seat: winning
    answer: partner
    hint: Clubs were led, and nobody has trumped.
    right: Your partner, with the A♣. A trick for your partner is a trick for you.

  - expect: {clubs: none, playable: 5}
    ask: You have no clubs. What do you play?
    answer: 9D QD
    hint: Your team can win this trick only once.
    right: The trick is yours already. You lose a low card, and keep three trumps for later.
    also:
      QD: Yes, throw a diamond and keep your trumps. Either will do, and we throw the nine.
    wrong:
      9H KH JH: That spends a trump on a trick that your partner has already won. Having no clubs does not force you to trump.

  - deal: {dealer: W, upcard: TD, hands: {S: AD 9D 9S KH QH}}
    do: pass pass pass order discard  AC 9C
    expect: {trump: diamonds, maker: left, winning: partner, clubs: none, spades: 9S}
    say: Now you defend against diamonds. Your partner leads the A♣, and the maker is still to play after you.
    ask: What do you play?
    answer: 9S
    hint: Trust the ace. Can you make a new void while you are at it?
    right: If the maker has a club, the ace wins. Meanwhile you keep both trumps, and are now void in spades too.
    wrong:
      9D: If the maker has a club, the ace wins without you. If not, any trump beats your nine.
      AD: That spends your best trump on a trick that your partner may win for nothing.
      KH QH: Right not to trump! But throw your only spade, and you can trump that suit later.

  - deal: {dealer: S, upcard: 9S, hands: {S: JS KS TD 9D 9H}}
    do: pass pass pass order discard-9H  QC AC TS
    expect: {trump: spades, winning: right, clubs: none, trumps: JS KS 9S}
    say: Spades are trump. Your partner has played the A♣ again, but look at the whole trick.
    ask: What do you play?
    answer: KS
    hint: Who is winning? Find the lowest card that changes that.
    right: The ace was trumped, so the trick needs saving. You play last, so the king is as sure as the bower.
    wrong:
      JS: That wins, but so does the king. The right bower is a sure trick later, so keep it.
      9S: The nine is lower than their 10♠. You would lose the trick and a trump.
      TD 9D: Your partner is not winning. Rivet has trumped the ace.

  - deal: {dealer: S, upcard: TD, hands: {S: AS QS KD 9D 9H}}
    do: pass pass pass order discard-9H  TS 9S JS
    expect: {trump: diamonds, maker: you, winning: right, playable: AS QS}
    say: You have picked up diamonds. A spade is led, and you play last.
    ask: What do you play?
    answer: QS
    hint: With diamonds as trump, how high is the J♠?
    right: The J♠ is no bower here, so the queen beats it. You still have the top spade.
    wrong:
      AS: The queen wins this trick just as well, and then your ace may win another.

  - deal: {dealer: W, upcard: TC, hands: {S: KC QC KH TH 9S}}
    do: pass pass pass order discard  TD 9D
    expect: {trump: clubs, maker: left, winning: partner, diamonds: none}
    say: You defend against clubs. Your partner is winning with the 10♦, and the maker is still to play.
    ask: What do you play?
    answer: QC KC
    hint: Will that ten still be winning when the maker has played?
    right: A ten is not an ace. Any diamond that the maker holds would beat it, so this trick needs your trump.
    wrong:
      9S KH TH: Your partner is only winning for now. Every unseen diamond beats the ten, and the maker has yet to play.

  - say: "**Rule of thumb:** if your partner's card is likely to win, leave it alone. If you play last and need the trick, win it as cheaply as you can."
