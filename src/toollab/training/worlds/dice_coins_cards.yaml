tables: {}
tools:
  roll_die:
    doc: Roll one die.
    params: {sides: int = 6}
    returns: |
      rand(1, sides) if sides >= 2 else fail('sides must be at least 2')
  flip_coin:
    doc: Flips a coin
    params: {}
    returns: choice('heads', 'tails')
  draw_card:
    params: {}
    returns: |
      choice('ace', '3', '5', '7', '8', '10', 'jack', 'queen', 'king') ~ ' of ' ~ choice('hearts', 'clubs', 'spades', 'diamonds')
  prize_for_roll:
    doc: Tokens won for a die result.
    params: {roll: int}
    returns: (roll * 37) % 23 + 4
scripts:
  - |
    kind: parallel
    user: roll two dice || We lost the dice for our board game. Throw a pair for me?
    think: I need two rolls.
    call: roll_die()
    call: roll_die()
    think: I have both rolls, so I can answer.
    say: You rolled {{r1}} and {{r2}}.
  - |
    kind: parallel
    user: Take a coin and flip it three times. || 3 coin tosses pls
    think: I need three flips.
    call: flip_coin()
    call: flip_coin()
    call: flip_coin()
    think: I have all three flips, so I can answer.
    say: The flips came up {{r1}}, {{r2}} and {{r3}}.
  - |
    kind: parallel
    pick s: [4, 8, 10, 12, 20]
    user: Deal me a card, toss a coin and roll a d{{s}}. || I need one card, one coin flip and a {{s}}-sided die roll
    think: I need a card, a flip and a roll, and I have the number of sides.
    call: draw_card()
    call: flip_coin()
    call: roll_die(sides=s)
    think: I have all three, so I can answer.
    say: You drew the {{r1}}, the coin shows {{r2}} and the die shows {{r3}}.
  - |
    kind: chain
    pick s: [8, 10, 12, 20]
    user: Roll a d{{s}} and tell me how many tokens that wins. || what do i win? use the {{s}} sided die
    think: I need a roll's prize, and I have the number of sides.
    call: roll_die(sides=s)
    think: I have the roll {{r1}} but still need its prize.
    call: prize_for_roll(roll=r1)
    think: I have the prize, so I can answer.
    say: You rolled {{r1}}, which wins {{r2}} tokens.
  - |
    kind: math
    pick s: [8, 10, 12, 20]
    let b: rand(2, 9)
    user: roll 2d{{s}}+{{b}} || My barbarian hits! Damage is two {{s}}-sided dice plus {{b}}. How much?
    think: I need two rolls to work out the total with the bonus, and I have the number of sides {{s}}.
    call: roll_die(sides=s)
    call: roll_die(sides=s)
    think: The rolls are {{r1}} and {{r2}}, so I must add them and the bonus of {{b}}.
    calc: {{r1}} + {{r2}} + {{b}}
    think: That is the total, so I can answer.
    say: You rolled {{r1}} and {{r2}}, so with the {{b}} added the total is {{r3}}.
  - |
    kind: single
    pick a, b: ['Zoë', 'Tariq', 'Mei', 'Oskar', 'Nkechi']
    user: Heads {{a}} goes first, tails {{b}} does. Who starts? || settle it with a coin, heads={{a}} tails={{b}}
    think: I need a coin flip.
    call: flip_coin()
    think: I have the flip, so I can answer.
    say: It's {{r1}}, so {{a if r1 == 'heads' else b}} goes first.
  - |
    kind: follow_up
    user: pick a card for me || Draw one card.
    think: I need a card.
    call: draw_card()
    think: I have the card, so I can answer.
    say: You drew the {{r1}}.
    user: again || One more, please.
    think: I need another card.
    call: draw_card()
    think: I have the card, so I can answer.
    say: This time it's the {{r2}}.
    user: what was the first one? || Remind me what I got before that.
    think: I have the first card, so I can answer.
    say: Your first card was the {{r1}}.
  - |
    kind: no_tool
    offer: roll_die, draw_card
    user: How many suits does a deck of cards have? || what are the suits in a normal deck
    think: I need the suits in a deck, which takes no tool.
    say: There are four suits: hearts, diamonds, clubs and spades.
  - |
    kind: no_fit
    offer: roll_die, flip_coin
    user: Save our game so we can carry on tomorrow. || store the game progress for later
    think: I need to save the game, but no tool fits.
    say: I can't save a game.
  - |
    kind: ask
    offer: prize_for_roll
    let n: rand(1, 6)
    user: I threw my own die on the table. How many tokens do I get? || already rolled a real die, whats my prize
    think: I need the prize, but I have no number rolled, so I must ask.
    say: What number did you roll?
    user: a {{n}} || It shows {{n}}.
    think: I need the prize, and I have the roll {{n}}.
    call: prize_for_roll(roll=n)
    think: I have the prize, so I can answer.
    say: A roll of {{n}} wins {{r1}} tokens.
  - |
    kind: rule
    pick s: [10, 12, 20, 100]
    system: You are a dice bot. Reply with the bare result and nothing else.
    user: d{{s}} || Could you roll a die with {{s}} faces?
    think: I need a roll, and I have the number of sides.
    call: roll_die(sides=s)
    think: I have the roll, so I can answer.
    say: {{r1}}
