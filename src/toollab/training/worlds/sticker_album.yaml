tables:
  stickers:
    - [number, name, owned, rarity]
    - [12, Snow Leopard, true, 4]
    - [27, Axolotl, false, 5]
    - [33, Red Panda, true, 2]
    - [58, Narwhal, false, 3]
    - [64, Quokka, false, 1]
    - [91, Pangolin, true, 6]
  friends:
    - [name, spares]
    - [Yusuf, [27, 33]]
    - [Anaïs, [58, 91]]
    - [Keanu, [64, 12]]
tools:
  have_sticker:
    doc: True if it is in the album.
    params: {number: int}
    returns: find(stickers, number=number).owned
  sticker_number:
    params: {name: str}
    returns: find(stickers, name=name).number
  swap_value:
    doc: Playground points for a sticker.
    params: {number: int}
    returns: find(stickers, number=number).rarity * 7 + number % 5
  spares_of:
    doc: A friend's doubles.
    params: {friend: str}
    returns: find(friends, name=friend).spares
  stick_in:
    changes: true
    doc: Add to the album
    params: {number: int}
    returns: |
      fail('already in the album') if find(stickers, number=number).owned else update(find(stickers, number=number), owned=true) and 'added'
scripts:
  - |
    kind: chain
    pick s: stickers
    user: do i have the {{s.name}} || Is the {{s.name}} sticker in my album yet?
    think: I need to know if it is in the album, and I have the sticker name {{s.name}}.
    call: sticker_number(name=s.name)
    think: I have the sticker number {{r1}} but still need to check the album.
    call: have_sticker(number=r1)
    think: I have checked the album, so I can answer.
    say: {{'Yes, you have' if r2 else "No, you don't have"}} the {{s.name}}, number {{r1}}.
  - |
    kind: chain
    pick f: friends
    user: Which of {{f.name}}'s doubles am I missing? || does {{f.name}} have a spare i need
    think: I need the spares missing from the album, and I have the friend {{f.name}}.
    call: spares_of(friend=f.name)
    think: I have the sticker numbers {{r1[0]}} and {{r1[1]}} but still need to check the album.
    call: have_sticker(number=r1[0])
    call: have_sticker(number=r1[1])
    think: I have checked both, so I can answer.
    say: You're missing number {{r1[0]}}; you already have number {{r1[1]}}.
  - |
    kind: parallel
    pick a, b, c: stickers
    user: Points for {{a.number}}, {{b.number}} and {{c.number}}? || what's each worth in a swap: #{{a.number}} #{{b.number}} #{{c.number}}
    think: I need the swap values, and I have the three sticker numbers.
    call: swap_value(number=a.number)
    call: swap_value(number=b.number)
    call: swap_value(number=c.number)
    think: I have all three, so I can answer.
    say: Number {{a.number}} is worth {{r1}} points, number {{b.number}} is worth {{r2}} and number {{c.number}} is worth {{r3}}.
  - |
    kind: math
    pick f: friends
    user: What are {{f.name}}'s spares worth altogether? || total points of {{f.name}}s doubles
    think: I need the total value of their spares, and I have the friend {{f.name}}.
    call: spares_of(friend=f.name)
    think: I have the sticker numbers {{r1[0]}} and {{r1[1]}} but still need their values.
    call: swap_value(number=r1[0])
    call: swap_value(number=r1[1])
    think: I have both values but still need their sum.
    calc: {{r2}} + {{r3}}
    think: I have the sum, so I can answer.
    say: {{f.name}}'s spares are worth {{r4}} points altogether.
  - |
    kind: stateful
    pick s: where(stickers, owned=false)
    user: Opened 4 packs and finally got number {{s.number}}! Add it. || stick in {{s.number}}
    think: I need to add it to the album, and I have the sticker number {{s.number}}.
    call: stick_in(number=s.number)
    think: That is done, so I can answer.
    say: Sticker {{s.number}} is now in your album.
  - |
    kind: stateful
    pick s: where(stickers, owned=true)
    user: add {{s.number}} to the album || Put sticker {{s.number}} in.
    think: I need to add it to the album, and I have the sticker number {{s.number}}.
    wrong: stick_in(number=s.number)
    think: That was refused, so I must say so.
    say: Sticker {{s.number}} wasn't added, because it's already in your album.
  - |
    kind: ask
    offer: stick_in
    user: I got a new sticker, add it! || put my new one in the album
    think: I need to add a sticker, but I have no sticker number, so I must ask.
    say: Which sticker did you get?
  - |
    kind: not_found
    pick x: ['Marta', 'Dmitri', 'Folake']
    user: what spares has {{x}} got || Show {{x}}'s doubles.
    think: I need their spares, and I have the friend {{x}}.
    call: spares_of(friend=x)
    think: {{x}} was not found, so I must say so.
    say: I couldn't find a friend called {{x}}.
  - |
    kind: no_tool
    offer: spares_of
    user: Write a short text asking Yusuf to swap stickers at lunch. || draft a msg to Yusuf about swapping at lunch
    think: I need to draft a message, which takes no tool.
    say: Hi Yusuf! Want to swap stickers at lunch? Bring your doubles!
  - |
    kind: single
    pick s: stickers
    user: Quantos pontos vale o cromo {{s.number}}? || quanto vale a figurinha {{s.number}} na troca
    think: I need the swap value, and I have the sticker number {{s.number}}.
    call: swap_value(number=s.number)
    think: I have the value, so I can answer.
    say: O número {{s.number}} vale {{r1}} pontos.
