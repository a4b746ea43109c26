tables:
  drugs:
    - [generic, brand, packs, minimum, tablets_per_pack, cost, price, shelf, wholesaler]
    - [cetirizine, Allerclear, 46, 20, 30, 1.5, 4.25, B2, Medway]
    - [ibuprofen, Flexafen, 12, 40, 24, 0.75, 2.5, A1, Apotex Nord]
    - [omeprazole, Gastrelle, 33, 15, 28, 2.25, 6.75, C4, Salus]
    - [loperamide, Stopira, 7, 18, 12, 1.25, 3.5, B5, Medway]
  wholesalers:
    - [name, cutoff, rep, delivery_fee, bulletin]
    - [Medway, '16:30', Siobhán Kelly, 6, One batch of eye drops is being recalled. The reason is a faulty seal. Returns will be credited.]
    - [Apotex Nord, '14:00', Lars Nyström, 9, One batch of cough syrup is being recalled. The reason is a misprinted label. Keep it off the shelves.]
    - [Salus, '18:15', Imran Qureshi, 4, One batch of plasters is being recalled. The reason is weak adhesive. No harm has been reported.]
tools:
  stock_level:
    doc: Packs held, the minimum to keep, and shelf. Takes generic names only.
    params: {generic: str}
    returns: only(find(drugs, generic=generic), 'generic', 'packs', 'minimum', 'tablets_per_pack', 'shelf')
  stock_pricing:
    doc: What we pay and charge per pack in pounds, and who supplies it. Takes generic names only.
    params: {generic: str}
    returns: only(find(drugs, generic=generic), 'generic', 'cost', 'price', 'wholesaler')
  brand_to_generic:
    doc: The generic name behind a brand.
    params: {brand: str}
    returns: |
      find(drugs, brand=brand).brand ~ ' contains ' ~ find(drugs, brand=brand).generic
  wholesaler_info:
    doc: Order cutoff time, rep and delivery fee.
    params: {name: str}
    returns: only(find(wholesalers, name=name), 'name', 'cutoff', 'rep', 'delivery_fee')
  wholesaler_bulletin:
    params: {name: str}
    returns: find(wholesalers, name=name).bulletin
  reorder:
    doc: Place an order for more packs.
    changes: true
    params: {generic: str, packs: int}
    returns: |
      {'order_no': rand(5000, 9999), 'generic': find(drugs, generic=generic).generic, 'packs': packs}
  write_off:
    doc: Remove unsellable packs from stock.
    changes: true
    params: {generic: str, packs: int, reason: expired/damaged/lost}
    returns: |
      {'ok': true, 'generic': update(find(drugs, generic=generic), packs=find(drugs, generic=generic).packs - packs).generic}
scripts:
  - |
    kind: single
    pick d: drugs
    user: what do we pay for {{d.generic}} || Our buying price per pack of {{d.generic}}?
    think: I need the buying price, and I have the generic {{d.generic}}.
    call: stock_pricing(generic=d.generic)
    think: I have the cost, so I can answer.
    say: We pay £{{r1.cost}} a pack for {{d.generic}}.
  - |
    kind: single
    pick d: drugs
    offer: reorder
    user: Are we low on {{d.generic}}? No ordering yet. || is {{d.generic}} under its minimum
    think: I need the stock against its minimum, and I have the generic {{d.generic}}.
    call: stock_level(generic=d.generic)
    think: {{r1.packs}} is {{'less' if r1.packs < r1.minimum else 'more'}} than {{r1.minimum}}, so I can answer.
    say: {{'Yes' if r1.packs < r1.minimum else 'No'}}, there are {{r1.packs}} packs against a minimum of {{r1.minimum}}.
  - |
    kind: parallel
    pick d: drugs
    user: customer wants {{d.generic}}, which shelf and how much || Where is the {{d.generic}} and what do we charge for it?
    think: I need the shelf and price, and I have the generic {{d.generic}}.
    call: stock_level(generic=d.generic)
    call: stock_pricing(generic=d.generic)
    think: I have both, so I can answer.
    say: The {{d.generic}} is on shelf {{r1.shelf}} and sells for £{{r2.price}}.
  - |
    kind: parallel
    pick a, b: drugs
    let n: rand(10, 30)
    let m: rand(31, 60)
    user: order {{n}} {{a.generic}} and {{m}} {{b.generic}} || Please reorder {{a.generic}} ({{n}} packs) and {{b.generic}} ({{m}} packs).
    think: I need to place both orders, and I have the generics {{a.generic}} and {{b.generic}} and the amounts {{n}} and {{m}}.
    call: reorder(generic=a.generic, packs=n)
    call: reorder(generic=b.generic, packs=m)
    think: That is done, so I can answer.
    say: I ordered {{n}} packs of {{a.generic}} (order {{r1.order_no}}) and {{m}} of {{b.generic}} (order {{r2.order_no}}).
  - |
    kind: chain
    pick d: drugs
    user: How many packs have we got of the generic for {{d.brand}}? || stock of the {{d.brand}} brand
    think: I need the packs in stock, and I have the brand {{d.brand}}.
    call: brand_to_generic(brand=d.brand)
    think: I have the generic {{r1.split(' ')[-1]}} but still need its stock.
    call: stock_level(generic=r1.split(' ')[-1])
    think: I have the stock, so I can answer.
    say: {{d.brand}} is {{r2.generic}}, and there are {{r2.packs}} packs in stock.
  - |
    kind: chain
    pick d: drugs
    offer: reorder
    user: By what time must an order for {{d.generic}} go in? || order cutoff for whoever supplies {{d.generic}}
    think: I need the supplier's order cutoff, and I have the generic {{d.generic}}.
    call: stock_pricing(generic=d.generic)
    think: I have the wholesaler {{r1.wholesaler}} but still need their cutoff.
    call: wholesaler_info(name=r1.wholesaler)
    think: I have the cutoff, so I can answer.
    say: Orders to {{r1.wholesaler}} must be in by {{r2.cutoff}}.
  - |
    kind: chain
    pick d: [drugs[1], drugs[3]]
    user: Top {{d.generic}} back up to its minimum. || order just enough {{d.generic}} to reach the min
    think: I need the stock and minimum before I can order the shortfall, and I have the generic {{d.generic}}.
    call: stock_level(generic=d.generic)
    think: The minimum is {{r1.minimum}} packs and the stock is {{r1.packs}}, so I must subtract.
    calc: {{r1.minimum}} - {{r1.packs}}
    think: That is the shortfall, so I must order {{r2|int}} packs.
    call: reorder(generic=d.generic, packs=r2|int)
    think: That is done, so I can answer.
    say: I ordered {{r3.packs}} packs of {{d.generic}} under order {{r3.order_no}}.
  - |
    kind: math
    pick d: drugs
    user: total {{d.generic}} tablets in the building || The audit wants single tablets, not packs. How many of {{d.generic}}?
    think: I need the packs and pack size to work out the total tablets, and I have the generic {{d.generic}}.
    call: stock_level(generic=d.generic)
    think: The stock is {{r1.packs}} packs of {{r1.tablets_per_pack}} tablets, so I must multiply.
    calc: {{r1.packs}} * {{r1.tablets_per_pack}}
    think: That is the count, so I can answer.
    say: There are {{r2}} tablets of {{d.generic}}.
  - |
    kind: math
    pick d: drugs
    user: What profit would we make by selling all our {{d.generic}}? || margin on the whole {{d.generic}} stock in £
    think: I need the stock, cost and price to work out the profit on the whole stock, and I have the generic {{d.generic}}.
    call: stock_level(generic=d.generic)
    call: stock_pricing(generic=d.generic)
    think: The price is £{{r2.price}} and the cost £{{r2.cost}}, so I must subtract and multiply by the {{r1.packs}} packs.
    calc: ({{r2.price}} - {{r2.cost}}) * {{r1.packs}}
    think: That is the profit, so I can answer.
    say: Selling all {{r1.packs}} packs would make £{{r3}}.
  - |
    kind: math
    pick d: drugs
    let n: rand(15, 80)
    offer: reorder
    user: what would {{n}} packs of {{d.generic}} cost us delivered || Price up an order of {{n}} {{d.generic}} with the delivery fee, but don't place it.
    think: I need the pack cost and delivery fee to work out the cost with delivery, and I have the generic {{d.generic}}.
    call: stock_pricing(generic=d.generic)
    think: I have the wholesaler {{r1.wholesaler}} but still need their delivery fee.
    call: wholesaler_info(name=r1.wholesaler)
    think: The cost is £{{r1.cost}} a pack and delivery is £{{r2.delivery_fee}}, so I must multiply by {{n}} packs and add the delivery.
    calc: {{n}} * {{r1.cost}} + {{r2.delivery_fee}}
    think: That is the total, so I can answer.
    say: {{n}} packs from {{r1.wholesaler}} would cost £{{r3}} delivered.
  - |
    kind: stateful
    pick d: drugs
    let n: rand(2, 5)
    pick w: [['got crushed', 'damaged'], ['are past their date', 'expired'], ['have vanished', 'lost']]
    user: {{n}} packs of {{d.generic}} {{w[0]}}. Take them off, then recheck the count. || write off {{n}} {{d.generic}}, they {{w[0]}}. how many left after?
    think: I need to write off packs and then recount, and I have the generic {{d.generic}}, the amount {{n}} and the reason {{w[1]}}.
    call: write_off(generic=d.generic, packs=n, reason=w[1])
    think: That is done, but I still need the new count.
    call: stock_level(generic=d.generic)
    think: I have the count, so I can answer.
    say: I wrote off {{n}} packs as {{w[1]}}, leaving {{r2.packs}} packs of {{d.generic}}.
  - |
    kind: text
    pick w: wholesalers
    offer: write_off
    user: What is {{w.name}} recalling and why? || gist of the {{w.name}} bulletin
    think: I need the recall in the bulletin, and I have the wholesaler {{w.name}}.
    call: wholesaler_bulletin(name=w.name)
    think: I have the bulletin, so I can answer.
    say: {{w.name}} is recalling one batch of {{w.bulletin.split('batch of ')[1].split(' is ')[0]}} because of {{w.bulletin.split('reason is ')[1].split('.')[0]}}.
  - |
    kind: not_found
    pick d: drugs
    let x: choice('naproxen', 'famotidine', 'loratadine', 'melatonin')
    user: pack counts for {{x}} and {{d.generic}} || How much {{x}} and {{d.generic}} do we hold?
    think: I need both pack counts, and I have the generics {{x}} and {{d.generic}}.
    call: stock_level(generic=x)
    call: stock_level(generic=d.generic)
    think: {{x|capitalize}} was not found, so I must say so.
    say: There are {{r2.packs}} packs of {{d.generic}}, but I found no record of {{x}}.
  - |
    kind: rule
    pick d: drugs
    let n: rand(20, 70)
    offer: reorder
    system: You help in a pharmacy stockroom. Before placing any order, repeat it back and wait for a yes.
    user: order {{n}} packs {{d.generic}} || We need {{n}} more packs of {{d.generic}}.
    think: I need to place the order, and I have the generic {{d.generic}} but no confirmation, so I must ask.
    say: Shall I order {{n}} packs of {{d.generic}}?
    user: yes || Yep, go ahead.
    think: I need to place the order, and I have the generic {{d.generic}}, the amount and the confirmation.
    call: reorder(generic=d.generic, packs=n)
    think: That is done, so I can answer.
    say: I ordered {{n}} packs of {{d.generic}} under order {{r1.order_no}}.
  - |
    kind: math
    pick d: drugs
    offer: stock_level, reorder
    user: customer asks what one {{d.generic}} tablet works out at in pence
    think: I need the price and pack size to work out the pence per tablet, and I have the generic {{d.generic}}.
    call: stock_pricing(generic=d.generic)
    call: stock_level(generic=d.generic)
    think: The price is £{{r1.price}} for {{r2.tablets_per_pack}} tablets, so I must divide.
    calc: {{r1.price}} / {{r2.tablets_per_pack}}
    think: That is the price in pounds, but I still need pence, so I must multiply by 100.
    calc: {{r3}} * 100
    think: That is the price in pence, so I can answer.
    say: One tablet is about {{r4|round(1)}} pence.
  - |
    kind: stateful
    pick d: drugs
    offer: reorder
    user: leak over the {{d.generic}}, every pack is soaked. take them all off
    think: I need the stock before I can write it off, and I have the generic {{d.generic}}.
    call: stock_level(generic=d.generic)
    think: The stock is {{r1.packs}} packs, so I must write off that many as damaged.
    call: write_off(generic=d.generic, packs=r1.packs, reason='damaged')
    think: That is done, so I can answer.
    say: I wrote off all {{r1.packs}} packs of {{d.generic}} as damaged.
  - |
    kind: mend
    pick d: drugs
    offer: stock_pricing
    user: where do we keep {{d.brand}}
    think: I need the shelf, and I have the generic {{d.brand}}.
    wrong: stock_level(generic=d.brand)
    think: {{d.brand}} was not found that way, so it may be a brand.
    call: brand_to_generic(brand=d.brand)
    think: I have the generic {{d.generic}} but still need its shelf.
    call: stock_level(generic=d.generic)
    think: I have the shelf, so I can answer.
    say: {{d.brand}} is {{d.generic}}, on shelf {{r3.shelf}}.
  - |
    kind: ask
    pick d: drugs
    offer: reorder, stock_level
    user: only 3 days till the bank holiday, order more {{d.generic}}
    think: I need to place an order, and I have the generic {{d.generic}} but no amount, so I must ask.
    say: How many packs of {{d.generic}} should I order?
  - |
    kind: math
    pick d: drugs
    offer: stock_pricing
    user: we shift 2 packs of {{d.generic}} a day, open every day. how many weeks will the shelf last
    think: I need the stock to work out the weeks, and I have the generic {{d.generic}}.
    call: stock_level(generic=d.generic)
    think: The stock is {{r1.packs}} packs and a week uses 14, so I must divide.
    calc: {{r1.packs}} / 14
    think: That is the time in weeks, so I can answer.
    say: It will last about {{r2|round(1)}} weeks.
  - |
    kind: math
    pick d: drugs
    offer: reorder
    user: £80 left in the budget. whats left if we buy in twenty packs of {{d.generic}}, ignoring delivery
    think: I need the buying price to work out what is left, and I have the generic {{d.generic}}.
    call: stock_pricing(generic=d.generic)
    think: The cost is £{{r1.cost}} a pack, so I must multiply by 20 and take that from 80.
    calc: 80 - 20 * {{r1.cost}}
    think: That is the budget left, so I can answer.
    say: There would be £{{r2}} left.
  - |
    kind: stateful
    pick d: drugs
    let n: rand(12,40)
    offer: stock_level
    user: get {{n}} more {{d.generic}} in. who's that coming from btw
    think: I need to place an order and then find the supplier, and I have the generic {{d.generic}} and the amount {{n}}.
    call: reorder(generic=d.generic, packs=n)
    think: That is done, but I still need the supplier.
    call: stock_pricing(generic=d.generic)
    think: I have the supplier, so I can answer.
    say: Order {{r1.order_no}} for {{n}} packs is coming from {{r2.wholesaler}}.
  - |
    kind: chain
    pick d: drugs
    offer: wholesaler_info, write_off
    user: who supplies our {{d.generic}} and are they recalling anything
    think: I need the supplier and any recall, and I have the generic {{d.generic}}.
    call: stock_pricing(generic=d.generic)
    think: I have the wholesaler {{r1.wholesaler}} but still need their recalls.
    call: wholesaler_bulletin(name=r1.wholesaler)
    think: I have the supplier and the recall, so I can answer.
    say: {{r1.wholesaler}} supplies it and is recalling one batch of {{r2.split('batch of ')[1].split(' is ')[0]}}.
