tables:
  kids:
    - [name, saved, weekly, wish]
    - [Mila, 23, 4, kite]
    - [Idris, 41, 6, skateboard]
    - [Chloé, 12, 3, yo-yo]
    - [Arjun, 37, 5, microscope]
    - [Wanjiru, 18, 7, roller skates]
  toys:
    - [name, price]
    - [kite, 35]
    - [skateboard, 77]
    - [yo-yo, 15]
    - [microscope, 62]
    - [roller skates, 46]
tools:
  piggy_bank:
    doc: How many euros a child has saved.
    params: {child: str}
    returns: find(kids, name=child).saved
  allowance:
    doc: Euros a child gets each week.
    params: {child: str}
    returns: find(kids, name=child).weekly
  saving_for:
    params: {child: str}
    returns: find(kids, name=child).wish
  toy_price:
    params: {toy: str}
    returns: find(toys, name=toy).price
  spend:
    doc: Take money out. Returns what is left.
    changes: true
    params: {child: str, amount: float}
    returns: |
      fail('not enough money') if amount > find(kids, name=child).saved else update(find(kids, name=child), saved=find(kids, name=child).saved - amount).saved
scripts:
  - |
    kind: chain
    pick k: kids
    user: How much is the thing {{k.name}} is saving for? || price of {{k.name}}'s dream toy
    think: I need the wished-for toy's price, and I have the child {{k.name}}.
    call: saving_for(child=k.name)
    think: I have the toy {{r1}} but still need its price.
    call: toy_price(toy=r1)
    think: I have the price, so I can answer.
    say: {{k.name}} is saving for the {{r1}}, priced at €{{r2}}.
  - |
    kind: math
    pick k: kids
    user: How much more does {{k.name}} need for the toy they want? || how far is {{k.name}} from affording their wish
    think: I need the savings and the toy's price to work out the shortfall, and I have the child {{k.name}}.
    call: piggy_bank(child=k.name)
    call: saving_for(child=k.name)
    think: I have the toy {{r2}} but still need its price.
    call: toy_price(toy=r2)
    think: The price is {{r3}} and the savings are {{r1}}, so I must subtract.
    calc: {{r3}} - {{r1}}
    think: That is the shortfall, so I can answer.
    say: {{k.name}} needs €{{r4}} more for the {{r2}}.
  - |
    kind: math
    pick k: kids
    let w: rand(3, 14)
    user: If {{k.name}} spends nothing for {{w}} weeks, how much will be in the piggy bank? || {{k.name}} savings {{w}} weeks from now, no spending
    think: I need the savings and allowance to work out the savings after {{w}} weeks, and I have the child {{k.name}}.
    call: piggy_bank(child=k.name)
    call: allowance(child=k.name)
    think: The allowance is {{r2}} a week, so I must multiply by the {{w}} weeks and add the {{r1}} saved.
    calc: {{r1}} + {{w}} * {{r2}}
    think: That is the total, so I can answer.
    say: {{k.name}} will have €{{r3}} after {{w}} weeks.
  - |
    kind: parallel
    pick a, b, c: kids
    user: weekly money for {{a.name}}, {{b.name}} and {{c.name}} || It's payday. What do {{a.name}}, {{b.name}} and {{c.name}} each get?
    think: I need the allowances, and I have the three children.
    call: allowance(child=a.name)
    call: allowance(child=b.name)
    call: allowance(child=c.name)
    think: I have all three, so I can answer.
    say: {{a.name}} gets €{{r1}}, {{b.name}} €{{r2}} and {{c.name}} €{{r3}} a week.
  - |
    kind: parallel
    pick k: kids
    pick t: toys
    offer: spend
    user: Could {{k.name}} afford the {{t.name}}? Don't take anything out. || has {{k.name}} got enough for the {{t.name}}
    think: I need the savings against the price, and I have the child {{k.name}} and the toy {{t.name}}.
    call: piggy_bank(child=k.name)
    call: toy_price(toy=t.name)
    think: {{r1}} is {{'more' if r1 > r2 else 'less'}} than {{r2}}, so I can answer.
    say: {{'Yes' if r1 > r2 else 'No'}}, {{k.name}} has €{{r1}} and the price is €{{r2}}.
  - |
    kind: stateful
    pick k: kids
    let n: rand(2, 11)
    user: {{k.name}} (age 9) spent {{n}} euros on sweets, take it off. || deduct €{{n}} from {{k.name}}
    think: I need to take money out, and I have the child {{k.name}} and the amount {{n}}.
    call: spend(child=k.name, amount=n)
    think: That is done, so I can answer.
    say: I took out €{{n}}, leaving {{k.name}} with €{{r1}}.
  - |
    kind: stateful
    pick k: kids
    let n: rand(50, 90)
    user: Take {{n}} euros out for {{k.name}}. || {{k.name}} wants €{{n}} for the fair, withdraw it
    think: I need to take money out, and I have the child {{k.name}} and the amount {{n}}.
    wrong: spend(child=k.name, amount=n)
    think: That was refused, so I must say so.
    say: {{k.name}} doesn't have enough money, so the €{{n}} was not taken out.
  - |
    kind: not_found
    pick t: toys
    pick x: ['trampoline', 'drone', 'pogo stick']
    user: Prices of the {{t.name}} and the {{x}}? || how much r the {{t.name}} and the {{x}}
    think: I need both prices, and I have the toys {{t.name}} and {{x}}.
    call: toy_price(toy=t.name)
    call: toy_price(toy=x)
    think: The {{x}} was not found, so I must say so.
    say: The price of the {{t.name}} is €{{r1}}, but I couldn't find the {{x}}.
  - |
    kind: no_tool
    offer: piggy_bank, allowance
    user: One tip for teaching kids to save? || how do i get a child to like saving, short answer
    think: I need a tip on saving, which takes no tool.
    say: Let them choose a goal and use a clear jar, so they can watch the money grow.
  - |
    kind: rule
    pick k: kids
    system: This app is view-only for children. Never take money out; tell them to ask a parent.
    offer: spend
    user: It's {{k.name}}, take out 5 euros for me. || im {{k.name}}, spend 3 euros of mine
    think: No tool is needed.
    say: I can't take money out here, {{k.name}}. Please ask a parent.
  - |
    kind: math
    pick k: kids
    offer: piggy_bank
    user: what does {{k.name}} get over the 42 days of summer hols
    think: I need the allowance to work out the total, and I have the child {{k.name}}.
    call: allowance(child=k.name)
    think: The allowance is {{r1}} a week and 42 days are 6 weeks, so I must multiply.
    calc: {{r1}} * 6
    think: That is the total, so I can answer.
    say: {{k.name}} gets €{{r2}}.
  - |
    kind: math
    pick t: [toys[0], toys[1], toys[2], toys[3]]
    offer: spend
    user: Three {{t.name}}s for the club, and four families split it. Each?
    think: I need the price to work out each share, and I have the toy {{t.name}}.
    call: toy_price(toy=t.name)
    think: The price is {{r1}}, so I must multiply by the 3 toys.
    calc: {{r1}} * 3
    think: That is the total, but I still need each share, so I must divide by the 4 families.
    calc: {{r2}} / 4
    think: That is each share, so I can answer.
    say: Each family pays €{{r3}}.
  - |
    kind: math
    pick a, b: kids
    offer: allowance, spend
    user: {{a.name}} and {{b.name}} want to pool their savings for a 95 euro tent, how short are they
    think: I need both savings to work out the shortfall, and I have the children {{a.name}} and {{b.name}}.
    call: piggy_bank(child=a.name)
    call: piggy_bank(child=b.name)
    think: The savings are {{r1}} and {{r2}}, so I must take both from 95.
    calc: 95 - {{r1}} - {{r2}}
    think: That is the shortfall, so I can answer.
    say: They are €{{r3}} short.
  - |
    kind: stateful
    pick k: kids
    offer: allowance
    user: {{k.name}} blew the lot at the fair. empty it
    think: I need the savings before I can take them out, and I have the child {{k.name}}.
    call: piggy_bank(child=k.name)
    think: The savings are {{r1}}, so I must take that out.
    call: spend(child=k.name, amount=r1)
    think: That is done, so I can answer.
    say: I took out all €{{r1}} of {{k.name}}'s savings.
  - |
    kind: stateful
    pick k: kids
    user: take 60 out for {{k.name}}, and if it bounces tell me what's actually there
    think: I need to take money out, and I have the child {{k.name}} and the amount 60.
    wrong: spend(child=k.name, amount=60)
    think: That was refused, so I must look up the savings.
    call: piggy_bank(child=k.name)
    think: I have the savings, so I can answer.
    say: The €60 was refused, as {{k.name}} has only €{{r2}}.
  - |
    kind: mend
    pick k: kids
    user: price check on {{k.name}}'s wish
    think: I need the price, and I have the toy {{k.name}}'s wish.
    wrong: toy_price(toy=k.name ~ "'s wish")
    think: That was not found that way, so I must look up what {{k.name}} is saving for.
    call: saving_for(child=k.name)
    think: I have the toy {{r2}} but still need its price.
    call: toy_price(toy=r2)
    think: I have the price, so I can answer.
    say: {{k.name}} wants the {{r2}}, priced at €{{r3}}.
  - |
    kind: chain
    pick a, b: kids
    offer: allowance
    user: Who's saved more, {{a.name}} or {{b.name}}, and what's it for?
    think: I need the bigger saver and their wish, and I have the children {{a.name}} and {{b.name}}.
    call: piggy_bank(child=a.name)
    call: piggy_bank(child=b.name)
    let w: a.name if r1 > r2 else b.name
    think: I have the child {{w}}, as {{max(r1, r2)}} is more than {{min(r1, r2)}}, but still need their wish.
    call: saving_for(child=w)
    think: I have the bigger saver and their wish, so I can answer.
    say: {{w}} has more, €{{max(r1, r2)}}, and is saving for the {{r3}}.
  - |
    kind: ask
    pick k: kids
    offer: spend, piggy_bank
    user: {{k.name}} bought 2 comics, knock it off the savings
    think: I need to take money out, and I have the child {{k.name}} but no amount, so I must ask.
    say: How much did the comics cost?
