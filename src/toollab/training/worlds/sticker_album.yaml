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
    think: I need the values of the spares to work out the total, and I have the friend {{f.name}}.
    call: spares_of(friend=f.name)
    think: I have the sticker numbers {{r1[0]}} and {{r1[1]}} but still need their values.
    call: swap_value(number=r1[0])
    call: swap_value(number=r1[1])
    think: The values are {{r2}} and {{r3}} points, so I must add them.
    calc: {{r2}} + {{r3}}
    think: That is the total, so I can answer.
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
  - |
    kind: math
    pick s: stickers
    offer: have_sticker
    user: how many points would three {{s.name}}s get me
    think: I need the swap value to work out the total, and I have the sticker name {{s.name}}.
    call: sticker_number(name=s.name)
    think: I have the sticker number {{r1}} but still need its value.
    call: swap_value(number=r1)
    think: The value is {{r2}} points, so I must multiply by the 3 stickers.
    calc: {{r2}} * 3
    think: That is the total, so I can answer.
    say: Three would get you {{r3}} points.
  - |
    kind: math
    pick s: [33, 58, 64]
    offer: stick_in
    user: giving my 91 for their {{s}}, am i being robbed? by how many points
    think: I need both values to work out the loss, and I have the sticker numbers 91 and {{s}}.
    call: swap_value(number=91)
    call: swap_value(number=s)
    think: The values are {{r1}} and {{r2}} points, so I must subtract.
    calc: {{r1}} - {{r2}}
    think: That is the loss, so I can answer.
    say: Yes, you would lose {{r3}} points.
  - |
    kind: stateful
    pick s: where(stickers, owned=false)
    offer: have_sticker
    user: GOT THE {{s.name}}!! in it goes. whats it worth
    think: I need the number before I can add it and get its value, and I have the sticker name {{s.name}}.
    call: sticker_number(name=s.name)
    think: The number is {{r1}}, so I must add that to the album.
    call: stick_in(number=r1)
    think: That is done, but I still need its value.
    call: swap_value(number=r1)
    think: I have the value, so I can answer.
    say: The {{s.name}}, number {{r1}}, is in your album and is worth {{r3}} points.
  - |
    kind: mend
    pick s: stickers
    user: got {{s.name}} on my list, which number's that
    think: I need the number, and I have the name {{s.name}}.
    wrong: spares_of(friend=s.name)
    think: {{s.name}} was not found that way, so it may be a sticker.
    call: sticker_number(name=s.name)
    think: I have the number, so I can answer.
    say: The {{s.name}} is number {{r2}}.
  - |
    kind: ask
    offer: stick_in, have_sticker
    user: opened 12 packs and found another one i needed, add it
    think: I need to add a sticker, but I have no sticker number, so I must ask.
    say: Which sticker did you find?
  - |
    kind: math
    pick s: stickers
    let n: choice(5, 15, 20)
    offer: have_sticker
    user: my brother pays {{n}}p a point. how many pounds for number {{s.number}}
    think: I need the swap value to work out the price, and I have the sticker number {{s.number}}.
    call: swap_value(number=s.number)
    think: The value is {{r1}} points at {{n}} pence each, so I must multiply.
    calc: {{r1}} * {{n}}
    think: That is the price in pence, but I still need pounds, so I must divide by 100.
    calc: {{r2}} / 100
    think: That is the price in pounds, so I can answer.
    say: You would get £{{'%.2f'|format(r3)}}.
  - |
    kind: stateful
    pick s: where(stickers, owned=false)
    offer: swap_value
    user: not sure i have {{s.number}}. check, and if not stick it in
    think: I need the album checked before I can add it, and I have the sticker number {{s.number}}.
    call: have_sticker(number=s.number)
    think: It is not in the album, so I must add it.
    call: stick_in(number=s.number)
    think: That is done, so I can answer.
    say: You didn't have number {{s.number}}, so I added it.
  - |
    kind: chain
    pick s: stickers
    offer: stick_in
    user: {{s.name}}: got or need? and its points
    think: I need the album checked and the swap value, and I have the sticker name {{s.name}}.
    call: sticker_number(name=s.name)
    think: I have the sticker number {{r1}} but still need to check the album and its value.
    call: have_sticker(number=r1)
    call: swap_value(number=r1)
    think: I have the album check and the value, so I can answer.
    say: You {{'have' if r2 else 'need'}} the {{s.name}}, which is worth {{r3}} points.
