id: the-deal
title: The deal
summary: Two teams, 24 cards, and five tricks to play for.
steps:
  - spread: [AS KS QS JS TS 9S, AH KH QH JH TH 9H, AC KC QC JC TC 9C, AD KD QD JD TD 9D]
    say: >-
      Welcome! Euchre (say "YOO-ker") is a quick card game for four, and you will learn it by
      playing. It uses just these **24 cards**: the ace (A), king (K), queen (Q), jack (J), ten and
      nine.

  - cards: KS 9H QC AD TH JC
    say: >-
      The cards come in four **suits**. They make two pairs, called **colours**. Spades ♠ and clubs
      ♣ count as black, and hearts ♥ and diamonds ♦ count as red, even in a four-colour pack.
    ask: Your first move. Tap both hearts.
    pick: hearts
    hint: Look for the ♥ in the corner of a card.
    right: Those are the 9♥ and the 10♥. Suits matter in Euchre, and so do their colours.
    wrong:
      AD: That one has a ♦, so it is a diamond. Look for ♥.

  - deal:
      dealer: N
      upcard: TH
      hands: {N: TS JS QD 9D 9C, E: AS KC JC TC KD, S: JH AH 9H 9S TD, W: JD AD QS AC QC}
      you: S
    say: >-
      Take a seat, at the bottom, with three bots: **Lumen**, **Pixel** and **Rivet**. (A fourth,
      Cog, is your coach.) The players form **two teams of two**, and partners sit facing each other.
    ask: Tap your partner.
    seat: partner
    hint: Look straight across the table.
    right: Pixel is your partner. Lumen and Rivet are your opponents. A team wins or loses together.
    wrong:
      you: That is you! Your partner sits across the table.
      left: Lumen sits beside you, and so is an opponent. Look across the table.
      right: Rivet sits beside you, and so is an opponent. Look across the table.

  - expect: {dealer: N}
    say: >-
      One player is the **dealer**, who shuffles and hands out the cards. Here it is Pixel. The
      cards go out **in twos and threes**, twice round the table, until everyone has **five**. Your five
      are your **hand**.

  - say: >-
      Everything in Euchre goes **clockwise**: Pixel, Rivet, you, Lumen. So the deal starts with the
      player on the dealer's left, and ends with the dealer.
    ask: Pixel dealt. Tap the player who got the first cards.
    seat: E
    expect: {to_act: E}
    hint: Start at Pixel, at the top, and move one seat the way a clock's hands turn.
    right: Pixel faces you, so Pixel's left is your right. That is Rivet's seat.
    wrong:
      N: The dealer gets cards last. Go one seat clockwise from Pixel.
      S: You come second. Who sits between Pixel and you, going clockwise?
      W: Lumen is on your left, but on Pixel's right. Clockwise from the top is the other way.

  - ask: The pack has 24 cards, and four players have five each. How many are left over?
    choices: [None, Two, Four]
    answer: Four
    hint: Four hands of five cards make 20.
    right: Those four are called the **kitty**. They go face down in a pile on the table.
    wrong:
      None: Four hands of five use only 20 of the 24 cards.
      Two: Four hands of five use 20 cards. Take that from 24.

  - highlight: TH
    say: >-
      The dealer turns the top card of the kitty face up. This is the **upcard**, here the 10♥.
      It proposes a suit to be the strongest one for this deal, as you will soon see.

  - show: all
    say: >-
      In these lessons we often turn every hand **face up**, so that you can see what is going on.
      In a real game you see only your own cards. Even your partner's are secret.

  - do: pass order discard-9C AS 9S QS TS
    expect: {winner: E, tricks: {NS: 0, EW: 1}}
    highlight: AS
    say: >-
      Here is a peek at the play; never mind the details yet. Each player puts one card in the
      middle, and the best card wins all four. That is a **trick**, and Rivet has won this one.

  - say: Everyone began with five cards, so there are **five tricks** to win. Your team wants most of them.
    ask: What is the fewest tricks that your team needs?
    choices: [Two, Three, All five]
    answer: Three
    hint: You need more than the other team, out of five.
    right: >-
      That is the aim: **take at least three of the five tricks**. Yours and your partner's count
      together. Next, you will learn how to win one.
    wrong:
      Two: Then the other team would have three, which is more.
      All five: All five earns a bonus, but you do not need them all. More than half is enough.
