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
  bottles_left:
    doc: How many bottles of a potion are on the shelf.
    params: {potion: str}
    returns: find(potions, name=potion).stock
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
    think: I need both prices to work out the total, and I have the potions {{a.name}} and {{b.name}}.
    call: potion_price(potion=a.name)
    call: potion_price(potion=b.name)
    think: The prices are {{r1}} and {{r2}} gold, so I must multiply them by {{n}} and {{m}} and add.
    calc: {{n}} * {{r1}} + {{m}} * {{r2}}
    think: That is the total, so I can answer.
    say: That would be {{r3}} gold.
  - |
    kind: stateful
    pick p: potions
    let n: rand(2, 5)
    user: I'll take {{n}} {{p.name}}. What did that come to? || buy {{p.name}} x{{n}}
    think: I need to buy the potions, and I have the potion {{p.name}} and the quantity {{n}}.
    call: buy(potion=p.name, qty=n)
    think: That is done, so I can answer.
    say: You bought {{n}} {{p.name}} for {{r1.paid}} gold.
  - |
    kind: stateful
    pick p: potions
    user: Buy twenty {{p.name}} for the guild. || 20 {{p.name}}, wrap them up
    think: I need to buy the potions, and I have the potion {{p.name}} and the quantity 20.
    wrong: buy(potion=p.name, qty=20)
    think: That was refused, so I must say so.
    say: The purchase didn't go through, because only {{p.stock}} {{p.name}} are in stock.
  - |
    kind: not_found
    pick x: ['baldness', 'sunburn', 'snoring']
    offer: buy
    user: Buy me something for {{x}}. || need the potion for {{x}}, get one
    think: I need the cure before I can buy it, and I have the ailment {{x}}.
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
  - |
    kind: math
    pick p: potions
    offer: buy
    user: 900 gold in my purse. what'd be left after three {{p.name}}s at list?
    think: I need the price to work out what is left, and I have the potion {{p.name}}.
    call: potion_price(potion=p.name)
    think: The price is {{r1}} gold, so I must multiply by 3 and take that from 900.
    calc: 900 - 3 * {{r1}}
    think: That is what is left, so I can answer.
    say: You would have {{r2}} gold left.
  - |
    kind: math
    pick p: potions[2:]
    offer: buy
    user: How much does good manners knock off half a dozen {{p.name}}, haggled one by one?
    think: I need the list and haggled prices to work out the saving, and I have the potion {{p.name}}.
    call: potion_price(potion=p.name)
    think: I have the list price but still need the haggled price.
    call: haggle(price=r1, polite=true)
    think: The prices are {{r1}} and {{r2}} gold, so I must subtract.
    calc: {{r1}} - {{r2}}
    think: That is the saving on one, but I still need half a dozen, so I must multiply by 6.
    calc: {{r3}} * 6
    think: That is the saving, so I can answer.
    say: You would save {{r4}} gold.
  - |
    kind: math
    pick p: potions
    let n: rand(2,4)
    offer: buy, haggle
    user: ogre needs a {{p.name}} every night for {{n}} weeks. cost at list price?
    think: I need the price to work out the total, and I have the potion {{p.name}}.
    call: potion_price(potion=p.name)
    think: The price is {{r1}} gold a night and {{n}} weeks are {{n*7}} nights, so I must multiply.
    calc: {{r1}} * {{n*7}}
    think: That is the total, so I can answer.
    say: It would cost {{r2}} gold.
  - |
    kind: stateful
    pick p: potions
    offer: potion_price
    user: Clear her out of {{p.name}}, every last bottle.
    think: I need the stock before I can buy it all, and I have the potion {{p.name}}.
    call: bottles_left(potion=p.name)
    think: The stock is {{r1}}, so I must buy that many.
    call: buy(potion=p.name, qty=r1)
    think: That is done, so I can answer.
    say: You bought all {{r1}} for {{r2.paid}} gold.
  - |
    kind: stateful
    pick p: potions
    offer: haggle
    user: a pair of {{p.name}} for me. does that leave any for my cousin?
    think: I need to buy and then see what is left, and I have the potion {{p.name}} and the quantity 2.
    call: buy(potion=p.name, qty=2)
    think: That is done, but I still need what is left.
    call: bottles_left(potion=p.name)
    think: I have the stock, so I can answer.
    say: You bought 2 for {{r1.paid}} gold, and {{r2}} are left.
  - |
    kind: mend
    pick p: potions
    offer: cure_for, buy
    user: how much is the {{p.cures}} potion
    think: I need the price, and I have the potion {{p.cures}}.
    wrong: potion_price(potion=p.cures)
    think: {{p.cures}} was not found that way, so it may be an ailment.
    call: cure_for(ailment=p.cures)
    think: I have the potion {{r2}} but still need its price.
    call: potion_price(potion=r2)
    think: I have the price, so I can answer.
    say: {{r2}} costs {{r3}} gold.
  - |
    kind: chain
    pick p: potions
    offer: buy, potion_price
    user: Whole village has {{p.cures}}. What treats it and how many bottles has she got?
    think: I need the cure and its stock, and I have the ailment {{p.cures}}.
    call: cure_for(ailment=p.cures)
    think: I have the potion {{r1}} but still need its stock.
    call: bottles_left(potion=r1)
    think: I have the cure and the stock, so I can answer.
    say: {{r1}} treats it, and she has {{r2}} bottles.
  - |
    kind: no_tool
    offer: buy, haggle
    user: fare thee well, may your cauldron never boil dry
    think: No tool is needed.
    say: Farewell, and safe travels!
