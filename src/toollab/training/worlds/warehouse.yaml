tables:
  stock:
    - [sku, product, on_hand, reserved, reorder_level, per_carton, unit_kg, bay, supplier]
    - [WX-104, brass hinges, 480, 65, 200, 24, 0.25, A3, Norrland Metall]
    - [WX-221, cable drums, 36, 12, 50, 4, 18, C1, Voltaço]
    - [WX-317, safety gloves, 900, 140, 300, 60, 0.1, B7, Kiran Supplies]
    - [WX-452, steel brackets, 150, 38, 250, 30, 1.5, A9, Norrland Metall]
    - [WX-568, junction boxes, 320, 75, 120, 16, 0.5, C4, Voltaço]
  suppliers:
    - [name, contact, lead_days, min_order, memo]
    - [Norrland Metall, Sigrid Åberg, 12, 100, Our plant closes for stocktaking in week 32. Orders placed then ship a week late. Prices stay the same.]
    - [Voltaço, Rui Magalhães, 8, 20, We move to a new yard in week 19. Collections go to the east gate from then on. Bring photo ID.]
    - [Kiran Supplies, Meera Nair, 5, 240, New packaging starts in week 41. Cartons will be brown instead of white. Barcodes do not change.]
tools:
  findSku:
    doc: Turns a product name into its SKU.
    params: {product: str}
    returns: find(stock, product=product).sku
  stockBySku:
    doc: Stock record for one SKU. Product names are not accepted.
    params: {sku: str | Such as WX-000}
    returns: only(find(stock, sku=sku), 'sku', 'on_hand', 'reserved', 'reorder_level', 'per_carton', 'unit_kg', 'bay', 'supplier')
  supplierTerms:
    doc: Contact, lead time and minimum order of a supplier.
    params: {supplier: str}
    returns: only(find(suppliers, name=supplier), 'name', 'contact', 'lead_days', 'min_order')
  supplierCatalog:
    doc: The SKUs that we buy from a supplier.
    params: {supplier: str}
    returns: where(stock, supplier=find(suppliers, name=supplier).name)|map(attribute='sku')|list
  supplierMemo:
    doc: The latest message that a supplier sent us.
    params: {supplier: str}
    returns: only(find(suppliers, name=supplier), 'name', 'memo')
  shipUnits:
    doc: Book units out of stock.
    changes: true
    params: {sku: str, quantity: int}
    returns: |
      {'shipped': quantity, 'sku': update(find(stock, sku=sku), on_hand=find(stock, sku=sku).on_hand - quantity).sku} if quantity <= find(stock, sku=sku).on_hand else fail('Refused: only ' ~ find(stock, sku=sku).on_hand ~ ' units on hand')
scripts:
  - |
    kind: chain
    pick s: stock
    user: where do we keep the {{s.product}} || New here, day 2. Which bay has the {{s.product}}?
    think: I need the bay, and I have the product {{s.product}}.
    call: findSku(product=s.product)
    think: I have the code {{r1}} but still need its bay.
    call: stockBySku(sku=r1)
    think: I have the bay, so I can answer.
    say: The {{s.product}} are in bay {{r2.bay}}.
  - |
    kind: chain
    pick s: stock
    user: If I reorder {{s.product}}, how long does the supplier take? || lead time on {{s.product}}?
    think: I need the supplier's lead time, and I have the product {{s.product}}.
    call: findSku(product=s.product)
    think: I have the code {{r1}} but still need its supplier's lead time.
    call: stockBySku(sku=r1)
    think: I have the supplier {{r2.supplier}} but still need their lead time.
    call: supplierTerms(supplier=r2.supplier)
    think: I have the lead time, so I can answer.
    say: {{r2.supplier}} takes {{r3.lead_days}} days to deliver {{s.product}}.
  - |
    kind: chain
    let n: choice('Norrland Metall', 'Voltaço')
    user: Give me the on-hand count of everything we get from {{n}}. || stock levels for all {{n}} lines
    think: I need the stock of all their items, and I have the supplier {{n}}.
    call: supplierCatalog(supplier=n)
    think: I have the codes {{r1[0]}} and {{r1[1]}} but still need their stock.
    call: stockBySku(sku=r1[0])
    call: stockBySku(sku=r1[1])
    think: I have both counts, so I can answer.
    say: There are {{r2.on_hand}} units of {{r2.sku}} and {{r3.on_hand}} units of {{r3.sku}} on hand.
  - |
    kind: single
    pick s: stock
    user: how many {{s.sku}} are spoken for || What quantity of {{s.sku}} is reserved?
    think: I need the reserved count, and I have the code {{s.sku}}.
    call: stockBySku(sku=s.sku)
    think: I have the reserved count, so I can answer.
    say: {{r1.reserved}} units of {{s.sku}} are reserved.
  - |
    kind: single
    pick s: stock
    let n: choice(45, 175, 400)
    offer: shipUnits
    user: Do we physically have enough {{s.sku}} for an order of {{n}}? Don't book anything out. || could i ship {{n}} of {{s.sku}} going by whats on hand
    think: I need to know if the stock is enough, and I have the code {{s.sku}}.
    call: stockBySku(sku=s.sku)
    think: {{r1.on_hand}} is {{'more' if r1.on_hand > n else 'less'}} than {{n}}, so I can answer.
    say: {{'Yes, there are' if r1.on_hand > n else 'No, there are only'}} {{r1.on_hand}} units of {{s.sku}} on hand.
  - |
    kind: parallel
    pick a, b, c: stock
    user: Pick list: {{a.sku}}, {{b.sku}}, {{c.sku}}. Bays? || Tell me where to find {{a.sku}}, {{b.sku}} and {{c.sku}}.
    think: I need each one's bay, and I have the three codes.
    call: stockBySku(sku=a.sku)
    call: stockBySku(sku=b.sku)
    call: stockBySku(sku=c.sku)
    think: I have all three bays, so I can answer.
    say: {{a.sku}} is in bay {{r1.bay}}, {{b.sku}} in {{r2.bay}} and {{c.sku}} in {{r3.bay}}.
  - |
    kind: parallel
    pick a, b: suppliers
    user: who delivers quicker, {{a.name}} or {{b.name}} || Of {{a.name}} and {{b.name}}, which has the shorter lead time?
    think: I need the shorter lead time, and I have the suppliers {{a.name}} and {{b.name}}.
    call: supplierTerms(supplier=a.name)
    call: supplierTerms(supplier=b.name)
    think: {{min(r1.lead_days, r2.lead_days)}} is less than {{max(r1.lead_days, r2.lead_days)}}, so I can answer.
    say: {{r1.name if r1.lead_days < r2.lead_days else r2.name}} is quicker, at {{min(r1.lead_days, r2.lead_days)}} days against {{max(r1.lead_days, r2.lead_days)}}.
  - |
    kind: math
    pick s: stock
    user: {{s.sku}}: what's left to sell once reservations are taken off? || how many unreserved {{s.sku}} have we got
    think: I need the on-hand and reserved counts to work out what is left, and I have the code {{s.sku}}.
    call: stockBySku(sku=s.sku)
    think: The stock is {{r1.on_hand}} units and {{r1.reserved}} are reserved, so I must subtract.
    calc: {{r1.on_hand}} - {{r1.reserved}}
    think: That is the unreserved count, so I can answer.
    say: {{r2}} units of {{s.sku}} are unreserved.
  - |
    kind: math
    pick s: stock
    let n: rand(3, 14)
    user: Weight of {{n}} full cartons of {{s.sku}} plus a 22 kg pallet? || driver at dock 4 wants the load weight: {{n}} cartons {{s.sku}} on one pallet, pallet itself is 22kg
    think: I need the carton size and unit weight to work out the load's weight, and I have the code {{s.sku}}.
    call: stockBySku(sku=s.sku)
    think: A carton is {{r1.per_carton}} units of {{r1.unit_kg}} kg, so I must multiply by {{n}} cartons and add the 22 kg pallet.
    calc: {{n}} * {{r1.per_carton}} * {{r1.unit_kg}} + 22
    think: That is the load's weight, so I can answer.
    say: The load weighs {{r2}} kg with the pallet.
  - |
    kind: math
    pick s: stock
    user: How many cartons would all our {{s.product}} fill? || {{s.product}} on hand, but in cartons not units
    think: I need the stock and carton size to work out the cartons, and I have the product {{s.product}}.
    call: findSku(product=s.product)
    think: I have the code {{r1}} but still need its stock.
    call: stockBySku(sku=r1)
    think: The stock is {{r2.on_hand}} units and a carton holds {{r2.per_carton}}, so I must divide.
    calc: {{r2.on_hand}} / {{r2.per_carton}}
    think: That is the carton count, so I can answer.
    say: The {{r2.on_hand}} {{s.product}} fill {{r3|int}} cartons.
  - |
    kind: stateful
    pick s: stock
    let n: rand(5, 30)
    user: Ship {{n}} of {{s.sku}}, then tell me what's on hand. || book out {{n}} x {{s.sku}} and check the level after
    think: I need to ship units and then check the stock, and I have the code {{s.sku}} and the quantity {{n}}.
    call: shipUnits(sku=s.sku, quantity=n)
    think: That is done, but I still need the new stock level.
    call: stockBySku(sku=s.sku)
    think: I have the new level, so I can answer.
    say: I shipped {{n}} units of {{s.sku}}, which leaves {{r2.on_hand}} on hand.
  - |
    kind: stateful
    pick s: stock
    let n: choice(1000, 1200, 2500)
    user: send out {{n}} units {{s.sku}} || Please book {{n}} of {{s.sku}} out of stock.
    think: I need to ship units, and I have the code {{s.sku}} and the quantity {{n}}.
    wrong: shipUnits(sku=s.sku, quantity=n)
    think: That was refused, so I must say so.
    say: The shipment was refused because only {{s.on_hand}} units of {{s.sku}} are on hand.
  - |
    kind: text
    pick s: suppliers
    offer: shipUnits
    user: {{s.name}} wrote about some change. Which week is it? || what week does the last {{s.name}} message mention
    think: I need the week in their message, and I have the supplier {{s.name}}.
    call: supplierMemo(supplier=s.name)
    think: I have the message, so I can answer.
    say: {{s.name}}'s message is about week {{s.memo.split('week ')[1][:2]}}.
  - |
    kind: no_fit
    offer: stockBySku, shipUnits
    user: Is forklift {{rand(2, 9)}} due for a service? || when was the forklift last inspected
    think: I need the forklift's service record, but no tool fits.
    say: I can't look up forklift maintenance records.
  - |
    kind: math
    pick s: stock
    user: courier form wants grams. a dozen {{s.sku}}?
    think: I need the unit weight to work out the grams, and I have the code {{s.sku}}.
    call: stockBySku(sku=s.sku)
    think: The unit weight is {{r1.unit_kg}} kg and a dozen is 12, so I must multiply.
    calc: {{r1.unit_kg}} * 12
    think: That is the weight in kg, but I still need grams, so I must multiply by 1000.
    calc: {{r2}} * 1000
    think: That is the weight in grams, so I can answer.
    say: A dozen weigh {{round(r3)|int}} grams.
  - |
    kind: math
    pick s: suppliers
    offer: supplierTerms
    user: It's week 11. How many weeks until the change {{s.name}} wrote about?
    think: I need the week in their message to work out the wait, and I have the supplier {{s.name}}.
    call: supplierMemo(supplier=s.name)
    let k: s.memo.split('week ')[1][:2]
    think: The change is in week {{k}}, so I must take off 11.
    calc: {{k}} - 11
    think: That is the wait, so I can answer.
    say: It is {{r2}} weeks away, in week {{k}}.
  - |
    kind: math
    pick s: suppliers
    user: job starts in 3 weeks, how many days slack if i order from {{s.name}} today
    think: I need the lead time to work out the slack, and I have the supplier {{s.name}}.
    call: supplierTerms(supplier=s.name)
    think: The lead time is {{r1.lead_days}} days and 3 weeks are 21 days, so I must subtract.
    calc: 21 - {{r1.lead_days}}
    think: That is the slack, so I can answer.
    say: You have {{r2}} days of slack.
  - |
    kind: stateful
    pick s: stock
    user: clearing out {{s.sku}}, ship the lot
    think: I need the stock before I can ship it all, and I have the code {{s.sku}}.
    call: stockBySku(sku=s.sku)
    think: The stock is {{r1.on_hand}} units, so I must ship that many.
    call: shipUnits(sku=s.sku, quantity=r1.on_hand)
    think: That is done, so I can answer.
    say: I shipped all {{r1.on_hand}} units of {{s.sku}}.
  - |
    kind: stateful
    pick a, b: stock
    user: Van just left with 8 {{a.sku}} and 15 {{b.sku}}, book them out. What's left of each?
    think: I need to ship both and then check the stock, and I have 8 of {{a.sku}} and 15 of {{b.sku}}.
    call: shipUnits(sku=a.sku, quantity=8)
    call: shipUnits(sku=b.sku, quantity=15)
    think: That is done, but I still need both stock levels.
    call: stockBySku(sku=a.sku)
    call: stockBySku(sku=b.sku)
    think: I have both levels, so I can answer.
    say: Both are booked out, leaving {{r3.on_hand}} of {{a.sku}} and {{r4.on_hand}} of {{b.sku}}.
  - |
    kind: mend
    pick s: stock
    user: reorder level on {{s.product}}
    think: I need the reorder level, and I have the name {{s.product}}.
    wrong: stockBySku(sku=s.product)
    think: {{s.product}} was not found that way, so it may be a product.
    call: findSku(product=s.product)
    think: I have the code {{s.sku}} but still need its reorder level.
    call: stockBySku(sku=s.sku)
    think: I have the reorder level, so I can answer.
    say: The reorder level for {{s.product}} ({{s.sku}}) is {{s.reorder_level}}.
  - |
    kind: chain
    pick s: stock
    user: who do I speak to for more {{s.sku}}, and what's the least they'll sell?
    think: I need the supplier's contact and minimum order, and I have the code {{s.sku}}.
    call: stockBySku(sku=s.sku)
    think: I have the supplier {{r1.supplier}} but still need their contact and minimum order.
    call: supplierTerms(supplier=r1.supplier)
    think: I have the contact and the minimum order, so I can answer.
    say: Speak to {{r2.contact}} at {{r2.name}}, whose minimum order is {{r2.min_order}}.
  - |
    kind: ask
    pick s: stock
    offer: shipUnits
    user: send some more {{s.sku}} out to dock 6
    think: I need to ship units, and I have the code {{s.sku}} but no quantity, so I must ask.
    say: How many units of {{s.sku}} should I ship?
