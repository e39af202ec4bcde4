id: real-table
title: At a real table
summary: What people say, what to ask first, and what happens when something goes wrong.
rules: {preset: north-american, stick_the_dealer: yes}
steps:
  - spread: []
    say: >-
      You are ready for real cards. Every table has its own rules, so ask first. Is the dealer
      stuck? Do we play to 10? Is there a joker, or a farmer's hand? May a defender go alone? Nobody
      minds being asked.

  - spread: 9H KS TD JC
    say: >-
      To choose the first dealer, many tables deal cards face up until someone gets a jack. Some want
      the J♠ or J♣, and some cut for it. After each hand, the deal moves left.

  - deal: {dealer: N, upcard: KD, hands: {S: JD 9D AC TS 9S}}
    say: >-
      The dealer shuffles, offers a cut to the player on their right, and deals in twos and threes.
      A card shown or a wrong count is a **misdeal**. Say so at once. Usually the same player deals
      again.

  - do: pass
    expect: {dealer: partner, suppose: D, trumps: JD 9D, side_aces: AC}
    say: Rivet knocks on the table, which means "pass". Your partner is the dealer.
    ask: You want diamonds, with your partner's help. Make the bid that some call "I assist".
    answer: order
    hint: It is an ordinary bid, under another name.
    right: >-
      "I assist", "pick it up" and "order it up" all do the same. But at some tables, often in Canada
      and Britain, ordering your partner up means going alone. Ask!
    wrong:
      pass: To assist is to order the upcard into your partner's hand. With the right bower, a second trump and an ace, you should.
      order-alone: To assist is to play together. With only two trumps, you want your partner in.

  - deal: {dealer: E, upcard: QC, hands: {S: KS QS 9S AH TD}}
    do: pass pass pass pass
    expect: {suppose: S, trumps: 3}
    say: The dealer says "I turn it down", and flips the Q♣ over. A player in your seat might now just say "next".
    ask: Make that call.
    answer: call-S
    hint: Next has the same colour as the card that was turned down.
    right: Spades. Name the suit aloud, so that nobody is in doubt. If you are going alone, say so in the same breath.
    wrong:
      call-H call-D: Hearts or diamonds would be "crossing". Next is the suit that shares its bowers with clubs.
      pass: Next is a call, not a pass. It means the other suit of the upcard's colour.
    otherwise: Next is just the suit, the one that shares its bowers with clubs. This hand needs a partner.

  - deal: {dealer: W, upcard: TH, hands: {S: JD 9D AS KC TC}}
    do: pass pass pass order discard  AD QD
    expect: {trump: hearts, led: diamonds, playable: 9D}
    say: Hearts are trump, and a diamond is led. Real cards will not stop you from playing the wrong one.
    ask: Follow suit.
    answer: 9D
    about: rules
    hint: One of your cards is not what it seems.
    right: >-
      The J♦ is a heart now. Failing to follow suit when you can is a **renege**, and the left bower
      causes many. Look for it as soon as trump is made.

  - say: >-
      A renege usually ends the hand and gives the other side 2 points, often 4 against a loner. If
      you notice yours before the trick is gathered, speak up. Most tables let you put it right.

  - deal: {dealer: S, upcard: 9S, hands: {S: JC TS AD QH TH}, score: {NS: 9, EW: 5}}
    do: pass pass pass
    expect: {your_score: 9, suppose: S, trumps: JC TS, side_aces: AD}
    say: Your partner grins and says "We're **in the barn**". That means 9 points, one short of the game.
    ask: It comes round to you, the dealer. What do you say?
    answer: order
    hint: Count your trumps with the upcard. How many points do you need?
    right: Three trumps and an ace. Say "I'll pick it up", and put your discard face down under the pack before the first lead.
    wrong:
      pass: With the left bower, the 10♠, the upcard and an ace, you will usually take the one point that you need.
      order-alone: In the barn you need only 1 point. Going alone adds risk and wins nothing more.

  - do: discard-TH  AC 9C TC
    expect: {led: clubs, clubs: none, winning: left}
    say: Clubs are led, and your mind goes blank. Remarks, sighs and signals about your cards are **table talk**, which is not allowed.
    ask: Which of these may you say?
    choices: ["What is trump?", "I have no clubs", "Lead hearts later"]
    answer: "What is trump?"
    hint: Which one tells your partner nothing about your hand?
    right: You may ask that at any time. It is spades. Some tables will tell you the suit, but not who called it.
    wrong:
      "I have no clubs": That tells your partner about your hand. Let them learn it from the card you play.
      "Lead hearts later": That tells your partner how to play. Only your bids and cards may speak for you.

  - ask: Spades are trump, and the A♣ is winning. What do you play?
    answer: 9S TS
    hint: Do you hold a club? Look twice.
    right: The J♣ is a spade, so you have no club and may trump. You play last, so a small trump is enough.
    wrong:
      AD QH: That is legal, but it gives away a trick that a small trump would win.
    otherwise: The left bower wins, but so does the 9♠. You play last, so keep your bower.

  - spread: []
    say: >-
      **Rule of thumb:** ask the house rules first, speak only in turn, and check your left bower
      before you follow suit. And when your partner is euchred, say "good try".
