tables:
  slots:
    - [code, product, price, left]
    - [A1, pretzels, 1.35, 6]
    - [A4, mints, 0.85, 11]
    - [B2, iced tea, 2.15, 4]
    - [C3, peanuts, 1.6, 9]
    - [D5, lemon soda, 1.9, 3]
    - [D7, wafers, 1.2, 0]
tools:
  find_slot:
    doc: Slot code of a product.
    params: {product: str}
    returns: find(slots, product=product).code
  slot_price:
    doc: Dollars.
    params: {slot: str}
    returns: find(slots, code=slot).price
  units_left:
    params: {slot: str}
    returns: find(slots, code=slot).left
  vend:
    doc: Dispense one item from a slot.
    changes: true
    params: {slot: str}
    returns: |
      fail('sold out') if find(slots, code=slot).left == 0 else 'Dispensed ' ~ update(find(slots, code=slot), left=find(slots, code=slot).left - 1).product
scripts:
  - |
    kind: chain
    pick s: slots
    user: how much for the {{s.product}} || I'm on floor 3 and fancy the {{s.product}}. Price?
    think: I need the price, and I have the product {{s.product}}.
    call: find_slot(product=s.product)
    think: I have the slot {{r1}} but still need its price.
    call: slot_price(slot=r1)
    think: I have the price, so I can answer.
    say: The price of the {{s.product}} is ${{'%.2f'|format(r2)}}.
  - |
    kind: chain
    pick s: slots[:5]
    user: Get me the {{s.product}}. || one {{s.product}} pls
    think: I need the slot before I can dispense one, and I have the product {{s.product}}.
    call: find_slot(product=s.product)
    think: I have the slot {{r1}} but still need to dispense from it.
    call: vend(slot=r1)
    think: That is done, so I can answer.
    say: I dispensed the {{s.product}} from slot {{r1}}.
  - |
    kind: parallel
    pick s: slots[:5]
    user: Price and stock of {{s.code}}? || what's {{s.code}} cost and how many are in there
    think: I need the price and stock, and I have the slot {{s.code}}.
    call: slot_price(slot=s.code)
    call: units_left(slot=s.code)
    think: I have both, so I can answer.
    say: Slot {{s.code}} costs ${{'%.2f'|format(r1)}} and has {{r2}} left.
  - |
    kind: math
    pick a, b: slots[:5]
    offer: vend
    user: If I bought {{a.code}} and {{b.code}} with $5, what change would I get? || change from 5 bucks for {{a.code}} + {{b.code}}, just asking
    think: I need both prices to work out the change, and I have the slots {{a.code}} and {{b.code}}.
    call: slot_price(slot=a.code)
    call: slot_price(slot=b.code)
    think: The prices are {{r1}} and {{r2}}, so I must take both from the 5 dollars.
    calc: 5 - {{r1}} - {{r2}}
    think: That is the change, so I can answer.
    say: You would get ${{'%.2f'|format(r3)}} in change.
  - |
    kind: stateful
    pick s: slots[:5]
    user: Vend {{s.code}} and then tell me how many remain. || give me {{s.code}}, how many left after?
    think: I need to dispense one and then count the rest, and I have the slot {{s.code}}.
    call: vend(slot=s.code)
    think: That is done, but I still need the stock.
    call: units_left(slot=s.code)
    think: I have the stock, so I can answer.
    say: I dispensed the {{s.product}}, and slot {{s.code}} has {{r2}} left.
  - |
    kind: stateful
    user: D7 please || dispense D7
    think: I need to dispense one, and I have the slot D7.
    wrong: vend(slot='D7')
    think: That was refused, so I must say so.
    say: Slot D7 is sold out, so nothing was dispensed.
  - |
    kind: single
    offer: vend
    user: Is there anything in D7? || how many left in slot D7
    think: I need the stock, and I have the slot D7.
    call: units_left(slot='D7')
    think: I have the stock, so I can answer.
    say: Slot D7 is empty.
  - |
    kind: not_found
    pick x: ['popcorn', 'cold brew', 'liquorice']
    offer: vend
    user: I'll have the {{x}}. || vend {{x}}
    think: I need the slot before I can dispense one, and I have the product {{x}}.
    call: find_slot(product=x)
    think: The {{x}} was not found, so I must say so.
    say: I couldn't find {{x}} in the machine.
  - |
    kind: no_fit
    offer: vend, slot_price
    user: It ate my coins, refund me. || I want my money back for those stale crisps
    think: I need to give a refund, but no tool fits.
    say: I can't issue refunds.
  - |
    kind: follow_up
    pick s: slots[:5]
    user: which slot has {{s.product}} || Where do I find the {{s.product}}?
    think: I need the slot, and I have the product {{s.product}}.
    call: find_slot(product=s.product)
    think: I have the slot, so I can answer.
    say: That's slot {{r1}}.
    user: ok gimme one || Great, dispense it.
    think: I need to dispense one, and I have the slot {{r1}}.
    call: vend(slot=r1)
    think: That is done, so I can answer.
    say: I dispensed the {{s.product}}.
  - |
    kind: math
    pick s: slots[:5]
    offer: vend
    user: I've got 3 quarters. How many cents short am I for {{s.code}}?
    think: I need the price to work out the shortfall in cents, and I have the slot {{s.code}}.
    call: slot_price(slot=s.code)
    think: The price is {{r1}} dollars and a quarter is 25 cents, so I must multiply by 100 and take off 3 quarters.
    calc: {{r1}} * 100 - 3 * 25
    think: That is the shortfall, so I can answer.
    say: You are {{r2|round|int}} cents short.
  - |
    kind: math
    pick s: slots[:5]
    offer: vend
    user: if four of us split everything left in {{s.code}}, what'd we each pay
    think: I need the price and stock to work out each share, and I have the slot {{s.code}}.
    call: slot_price(slot=s.code)
    call: units_left(slot=s.code)
    think: The price is {{r1}} and {{r2}} are left, so I must multiply.
    calc: {{r1}} * {{r2}}
    think: That is the total, but I still need each share, so I must divide by the 4 people.
    calc: {{r3|round(2)}} / 4
    think: That is each share, so I can answer.
    say: You would each pay ${{'%.2f'|format(r4)}}.
  - |
    kind: math
    pick s: slots[:2] + slots[3:5]
    offer: units_left, vend
    user: i get B2 every weekday. saving over 3 weeks if i went for {{s.code}}?
    think: I need both prices to work out the saving, and I have the slots B2 and {{s.code}}.
    call: slot_price(slot='B2')
    call: slot_price(slot=s.code)
    think: The prices are {{r1}} and {{r2}} and 3 weeks have 15 weekdays, so I must subtract and multiply by 15.
    calc: ({{r1}} - {{r2}}) * 15
    think: That is the saving, so I can answer.
    say: You would save ${{'%.2f'|format(r3)}}.
  - |
    kind: stateful
    pick s: slots[:2] + slots[3:5]
    offer: units_left
    user: drop me a {{s.code}} as long as its under two bucks
    think: I need the price before I can dispense one, and I have the slot {{s.code}}.
    call: slot_price(slot=s.code)
    think: The price is {{r1}}, under 2, so I must dispense one.
    call: vend(slot=s.code)
    think: That is done, so I can answer.
    say: It is ${{'%.2f'|format(r1)}}, so I dispensed the {{s.product}}.
  - |
    kind: stateful
    pick a, b: slots[:5]
    offer: slot_price
    user: {{a.code}} for me, {{b.code}} for Dana. What's that leave in each?
    think: I need to dispense both and then count both, and I have the slots {{a.code}} and {{b.code}}.
    call: vend(slot=a.code)
    call: vend(slot=b.code)
    think: That is done, but I still need both counts.
    call: units_left(slot=a.code)
    call: units_left(slot=b.code)
    think: I have both counts, so I can answer.
    say: Both are dispensed, leaving {{r3}} in {{a.code}} and {{r4}} in {{b.code}}.
  - |
    kind: mend
    pick s: slots[:5]
    offer: find_slot, vend
    user: {{s.product}} count?
    think: I need the stock, and I have the slot {{s.product}}.
    wrong: units_left(slot=s.product)
    think: {{s.product}} was not found that way, so it may be a product.
    call: find_slot(product=s.product)
    think: I have the slot {{r2}} but still need its stock.
    call: units_left(slot=r2)
    think: I have the stock, so I can answer.
    say: There are {{r3}} left, in slot {{r2}}.
  - |
    kind: chain
    pick a, b: slots[:5]
    offer: vend
    user: cheaper of {{a.code}} and {{b.code}}, and how many of it are in there?
    think: I need the cheaper slot and its stock, and I have the slots {{a.code}} and {{b.code}}.
    call: slot_price(slot=a.code)
    call: slot_price(slot=b.code)
    let w: b if r1 > r2 else a
    think: I have the cheaper slot {{w.code}} but still need its stock.
    call: units_left(slot=w.code)
    think: I have the cheaper slot and its stock, so I can answer.
    say: {{w.code}} is cheaper at ${{'%.2f'|format(w.price)}} and has {{r3}} left.
  - |
    kind: ask
    offer: vend, find_slot
    user: put 2 dollars in, gimme my usual
    think: I need to dispense one, but I have no product or slot, so I must ask.
    say: Which product or slot would you like?
