tables:
  potions:
    - [name, gold, stock, cures]
    - [Toadwart Tonic, 37, 8, hiccups]
    - [Moonmilk, 5, 14, nightmares]
    - [Ember Draught, 112, 5, frostbite]
    - [Owl Elixir, 68, 11, forgetfulness]
    - [Bogwater, 240, 6, warts]
tools:
  cure_for:
    doc: Which potion helps.
    params: {ailment: str}
    returns: find(potions, cures=ailment).name
  potion_price:
    doc: price in gold
    params: {potion: str}
    returns: find(potions, name=potion).gold
  haggle:
    doc: What the witch will really accept for a list price.
    params: {price: int, polite: bool = true}
    returns: (price * 0.83)|int + 2 if polite else price + 13
  buy:
    changes: true
    params: {potion: str, qty: int = 1}
    returns: |
      fail('only ' ~ find(potions, name=potion).stock ~ ' in stock') if qty > find(potions, name=potion).stock else {'bought': qty, 'paid': qty * update(find(potions, name=potion), stock=find(potions, name=potion).stock - qty).gold}
scripts:
  - |
    kind: chain
    pick p: potions
    offer: buy
    user: My troll has {{p.cures}}. What would the cure cost? || price of whatever fixes {{p.cures}}
    think: I need the cure's price, and I have the ailment {{p.cures}}.
    call: cure_for(ailment=p.cures)
    think: I have the potion {{r1}} but still need its price.
    call: potion_price(potion=r1)
    think: I have the price, so I can answer.
    say: {{r1}} cures {{p.cures}} and costs {{r2}} gold.
  - |
    kind: chain
    pick p: potions
    user: What would the witch take for {{p.name}} if I'm rude about it? || haggle rudely over {{p.name}}
    think: I need the haggled price, and I have the potion {{p.name}}.
    call: potion_price(potion=p.name)
    think: I have the list price but still need the haggled price.
    call: haggle(price=r1, polite=false)
    think: I have the haggled price, so I can answer.
    say: If you're rude she'll want {{r2}} gold, up from the list price of {{r1}}.
  - |
    kind: parallel
    pick a, b: potions
    user: Cures for {{a.cures}} and {{b.cures}}? || got {{a.cures}} AND {{b.cures}}, what do i drink
    think: I need both cures, and I have the ailments {{a.cures}} and {{b.cures}}.
    call: cure_for(ailment=a.cures)
    call: cure_for(ailment=b.cures)
    think: I have both cures, so I can answer.
    say: Take {{r1}} for {{a.cures}} and {{r2}} for {{b.cures}}.
  - |
    kind: math
    pick a, b: potions
    let n: rand(2, 5)
    let m: rand(2, 5)
    offer: buy
    user: Quote me {{n}} {{a.name}} and {{m}} {{b.name}} at list price. || how much would {{n}}x {{a.name}} + {{m}}x {{b.name}} be? not buying yet
    think: I need the total price, and I have the potions {{a.name}} and {{b.name}}.
    call: potion_price(potion=a.name)
    call: potion_price(potion=b.name)
    think: I have both prices but still need the total.
    calc: {{n}} * {{r1}} + {{m}} * {{r2}}
    think: I have the total, so I can answer.
    say: That would be {{r3}} gold.
  - |
    kind: stateful
    pick p: potions
    let n: rand(2, 5)
    user: I'll take {{n}} {{p.name}}. What did that come to? || buy {{p.name}} x{{n}}
    think: I need to buy the potions, and I have the potion {{p.name}} and the quantity.
    call: buy(potion=p.name, qty=n)
    think: That is done, so I can answer.
    say: You bought {{n}} {{p.name}} for {{r1.paid}} gold.
  - |
    kind: stateful
    pick p: potions
    user: Buy twenty {{p.name}} for the guild. || 20 {{p.name}}, wrap them up
    think: I need to buy the potions, and I have the potion {{p.name}} and the quantity.
    wrong: buy(potion=p.name, qty=20)
    think: That was refused, so I must say so.
    say: The purchase didn't go through, because only {{p.stock}} {{p.name}} are in stock.
  - |
    kind: not_found
    pick x: ['baldness', 'sunburn', 'snoring']
    offer: buy
    user: Buy me something for {{x}}. || need the potion for {{x}}, get one
    think: I need to buy the cure, and I have the ailment {{x}}.
    call: cure_for(ailment=x)
    think: A cure was not found, so I must say so.
    say: I couldn't find a potion for {{x}}, so nothing was bought.
  - |
    kind: follow_up
    pick p: potions
    user: how much is {{p.name}} || Price of {{p.name}}?
    think: I need the price, and I have the potion {{p.name}}.
    call: potion_price(potion=p.name)
    think: I have the price, so I can answer.
    say: {{p.name}} costs {{r1}} gold.
    user: fine, one of those || I'll buy a bottle.
    think: I need to buy one, and I have the potion {{p.name}}.
    call: buy(potion=p.name)
    think: That is done, so I can answer.
    say: You bought one {{p.name}} for {{r2.paid}} gold.
  - |
    kind: rule
    pick p: potions
    system: You are a goblin shopkeeper. Call the customer "traveller".
    user: What helps with {{p.cures}}? || anything for {{p.cures}}
    think: I need the cure, and I have the ailment {{p.cures}}.
    call: cure_for(ailment=p.cures)
    think: I have the cure, so I can answer.
    say: {{r1}} is what you want for {{p.cures}}, traveller.
  - |
    kind: no_fit
    offer: buy, haggle
    user: I want to sell you my old wand. || sell my 3 dragon scales to the shop
    think: I need to sell to the shop, but no tool fits.
    say: I can't sell your items to the shop.
