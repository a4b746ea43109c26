tables:
  products:
    - [name, code, wood, shed, price, weight_kg, in_stock]
    - [kindling net, FW-11, pine, Top Barn, 4.75, 3.2, 64]
    - [log crate, FW-25, oak, Old Dairy, 96.5, 212.5, 18]
    - [barrow bag, FW-38, ash, Lean-to, 42.25, 74.8, 27]
    - [briquette pack, FW-46, beech, Arches, 7.9, 9.6, 83]
  sheds:
    - [name, supplier, moisture_percent, humidity_percent, floor]
    - [Top Barn, Hollins, 14.5, 52, boards]
    - [Old Dairy, Blackmoor, 22.4, 68, concrete]
    - [Lean-to, Tarn Head, 24.1, 74, gravel]
    - [Arches, Fenwick, 9.8, 47, brick]
  suppliers:
    - [name, orders_phone, accounts_phone, town, lead_weeks, letter]
    - [Hollins, 555-0410, 555-0420, Askern, 2, Our saw is mended at last. Loads leave on Mondays again. Thank you for waiting.]
    - [Blackmoor, 555-0411, 555-0421, Delph, 5, The track is flooded. We can only send the small lorry. Please return our pallets.]
    - [Tarn Head, 555-0412, 555-0422, Orton, 3, We felled a lot this spring. It needs another summer to dry. Prices stay as they are.]
    - [Fenwick, 555-0413, 555-0423, Rothley, 4, We now wrap in paper. Keep the packs off the floor. They swell if they get wet.]
tools:
  product:
    doc: Price, weight, shed and stock of one product, by name or code.
    params: {item: str}
    returns: find(products, code=item) if item[:3]|upper == 'FW-' else find(products, name=item)
  shed:
    doc: Get a shed, with the moisture of its wood and who supplies it.
    params: {name: str}
    returns: find(sheds, name=name)
  supplier:
    doc: Get a supplier.
    params: {name: str}
    returns: only(find(suppliers, name=name), 'name', 'orders_phone', 'accounts_phone', 'town', 'lead_weeks')
  products_by_wood:
    doc: Names of the products made of one kind of wood.
    params: {wood: str}
    returns: only(where(products, wood=wood), 'name', 'code')
  take_stock:
    doc: Take some of a product out of stock.
    changes: true
    params: {item: str, quantity: int}
    returns: update(find(products, name=item), in_stock=find(products, name=item).in_stock - quantity) and 'Done.'
  complain:
    doc: Send a complaint to a supplier.
    changes: true
    params: {supplier: str, message: str}
    returns: find(suppliers, name=supplier) and 'Sent.'
  latest_letter:
    doc: Read a supplier's latest letter.
    params: {supplier: str}
    returns: find(suppliers, name=supplier).letter
scripts:
  - |
    kind: stateful
    pick p: products
    let n: rand(2, 12)
    offer: products_by_wood
    user: take {{n}} {{p.name}}s. how many left? || {{n}} {{p.name}}s out. Stock now?
    think: I need to take the stock and then see what is left, and I have the product {{p.name}} and the count {{n}}.
    call: take_stock(item=p.name, quantity=n)
    think: That is done, but I still need what is left.
    call: product(item=p.name)
    think: I have the stock, so I can answer.
    say: I took {{n}} out, and {{r2.in_stock}} {{p.name}}s are left.
  - |
    kind: stateful
    pick p: products
    offer: shed
    user: Take out every {{p.name}} that's left. || A customer is having all our remaining {{p.name}}s. Book them out.
    think: I need the stock before I can take all that is left, and I have the product {{p.name}}.
    call: product(item=p.name)
    think: The stock is {{r1.in_stock}}, so I must take that many out.
    call: take_stock(item=p.name, quantity=r1.in_stock)
    think: That is done, so I can answer.
    say: I took out all {{r1.in_stock}} {{p.name}}s.
  - |
    kind: stateful
    pick a, b: products
    let n: rand(2, 6)
    let m: rand(7, 15)
    offer: products_by_wood
    user: Book out {{n}} {{a.name}}s and {{m}} {{b.name}}s. What's left of each? || take {{n}} {{a.name}}s + {{m}} {{b.name}}s, then both stock counts
    think: I need to take both out and then see both counts, and I have the products {{a.name}} and {{b.name}} and the counts {{n}} and {{m}}.
    call: take_stock(item=a.name, quantity=n)
    call: take_stock(item=b.name, quantity=m)
    think: That is done, but I still need both counts.
    call: product(item=a.name)
    call: product(item=b.name)
    think: I have both counts, so I can answer.
    say: That leaves {{r3.in_stock}} {{a.name}}s and {{r4.in_stock}} {{b.name}}s.
  - |
    kind: stateful
    pick s: suppliers
    offer: latest_letter, supplier
    user: The last load from {{s.name}} was sopping and half of it had mould. Let them know. || Complain to {{s.name}}. Wet through, that last load, and mouldy too.
    think: I need to send a complaint, and I have the supplier {{s.name}} and the problem.
    call: complain(supplier=s.name, message='Your last load arrived wet and mouldy.')
    think: That is done, so I can answer.
    say: I told {{s.name}} that their last load was wet and mouldy.
  - |
    kind: stateful
    pick s: sheds
    offer: supplier
    user: Whoever supplies the {{s.name}} shed has turned up late again. Have a word. || Late again! Complain to the firm that delivers to the {{s.name}} shed.
    think: I need the supplier before I can complain, and I have the shed {{s.name}}.
    call: shed(name=s.name)
    think: I have the supplier {{r1.supplier}} but still need to send the complaint.
    call: complain(supplier=r1.supplier, message='Your delivery to ' ~ s.name ~ ' was late again.')
    think: That is done, so I can answer.
    say: I sent {{r1.supplier}} a complaint about the late delivery.
  - |
    kind: ask
    pick p: products
    offer: take_stock, product
    user: Take out a few {{p.name}}s for number {{rand(12, 80)}} Mill Road. || Book out some {{p.name}}s for order {{rand(200, 900)}}.
    think: I need to take the stock, and I have the product {{p.name}} but no count, so I must ask.
    say: How many {{p.name}}s should I take out?
  - |
    kind: ask
    let n: rand(3, 14)
    offer: take_stock, products_by_wood
    user: Take {{n}} of the usual out of stock. || Book out {{n}} of the other sort.
    think: I need to take the stock, and I have the count but no product, so I must ask.
    say: Which product should I take {{n}} of?
  - |
    kind: mend
    pick p: products
    offer: take_stock
    user: how much are {{p.name}}s || What do you charge for {{p.name}}s?
    think: I need the price, and I have the product {{p.name}}s.
    wrong: product(item=p.name ~ 's')
    think: {{p.name}}s was not found that way, so it may be a singular.
    call: product(item=p.name)
    think: I have the price, so I can answer.
    say: A {{p.name}} costs {{r2.price}}.
  - |
    kind: mend
    pick p: products
    offer: shed
    user: How much {{p.wood}} have we got? || Stock of {{p.wood}}?
    think: I need the stock, and I have the product {{p.wood}}.
    wrong: product(item=p.wood)
    think: {{p.wood}} was not found that way, so I must search.
    call: products_by_wood(wood=p.wood)
    think: I have the product {{r2[0].name}} but still need its stock.
    call: product(item=r2[0].name)
    think: I have the stock, so I can answer.
    say: We have {{r3.in_stock}} {{r3.name}}s of {{p.wood}}.
  - |
    kind: mend
    pick s: sheds
    offer: latest_letter
    user: What's the lead time for {{s.name}}? || How many weeks' wait on an order for {{s.name}}?
    think: I need the lead time, and I have the supplier {{s.name}}.
    wrong: supplier(name=s.name)
    think: {{s.name}} was not found that way, so it may be a shed.
    call: shed(name=s.name)
    think: I have the supplier {{r2.supplier}} but still need their lead time.
    call: supplier(name=r2.supplier)
    think: I have the lead time, so I can answer.
    say: {{s.name}} is supplied by {{r3.name}}, who take {{r3.lead_weeks}} weeks.
  - |
    kind: chain
    pick p: products
    offer: supplier
    user: What floor does the shed with the {{p.name}} stock have? || The shed where I'd find a {{p.name}}: what's its floor made of?
    think: I need the shed's floor, and I have the product {{p.name}}.
    call: product(item=p.name)
    think: I have the shed {{r1.shed}} but still need its floor.
    call: shed(name=r1.shed)
    think: I have the floor, so I can answer.
    say: They are kept in {{r2.name}}, whose floor is {{r2.floor}}.
  - |
    kind: chain
    pick s: sheds
    offer: complain
    user: If the wood in shed {{s.name}} is over 20% moisture, give me its supplier's accounts number, else their orders number. || Check shed {{s.name}}. Moisture above 20%: I want the supplier's accounts line. Otherwise the orders line.
    think: I need the supplier's number that suits the moisture, and I have the shed {{s.name}}.
    call: shed(name=s.name)
    let line: 'accounts' if r1.moisture_percent > 20 else 'orders'
    think: I have the supplier {{r1.supplier}} but still need their {{line}} number.
    call: supplier(name=r1.supplier)
    think: I have the number, so I can answer.
    say: The moisture is {{r1.moisture_percent}}%, so ring {{line}} at {{r2.name}} on {{r2[line ~ '_phone']}}.
  - |
    kind: math
    pick p: products
    let n: rand(2, 6)
    offer: take_stock
    user: What does a {{p.name}} weigh in grams, times {{n}}? || Weight in grams if I load {{n}} of the {{p.name}}?
    think: I need the weight to work out the total in grams, and I have the product {{p.name}}.
    call: product(item=p.name)
    think: The weight is {{r1.weight_kg}} kg and a kilo is 1000 g, so I must multiply by {{n}} and by 1000.
    calc: {{n}} * {{r1.weight_kg}} * 1000
    think: That is the total in grams, so I can answer.
    say: {{n}} of them weigh {{r2}} g.
  - |
    kind: math
    pick p: products
    let n: rand(4, 10)
    let f: choice(12, 15, 18)
    let k: choice(3, 7)
    offer: take_stock
    user: {{k}} neighbours would split {{n}} {{p.name}}s and a delivery charge of {{f}}. How much each, to two decimals? || What's each share if {{k}} of us buy {{n}} {{p.name}}s, with {{f}} for delivery on top? Round to 2 places.
    think: I need the price to work out each share, and I have the product {{p.name}}.
    call: product(item=p.name)
    think: The price is {{r1.price}}, so I must multiply by {{n}}, add the {{f}} for delivery and divide by the {{k}} people.
    calc: ({{n}} * {{r1.price}} + {{f}}) / {{k}}
    think: That is each share, so I can answer.
    say: Each share is {{'%.2f'|format(r2)}}.
  - |
    kind: math
    pick a, b: suppliers
    offer: latest_letter
    user: Which supplier is quicker, {{a.name}} or {{b.name}}, and by how many days? || In days, how far apart are the lead times of suppliers {{a.name}} and {{b.name}}?
    think: I need both lead times to work out the gap in days, and I have the suppliers {{a.name}} and {{b.name}}.
    call: supplier(name=a.name)
    call: supplier(name=b.name)
    think: The lead times are {{r1.lead_weeks}} and {{r2.lead_weeks}} weeks and a week is 7 days, so I must subtract and multiply by 7.
    calc: ({{max(r1.lead_weeks, r2.lead_weeks)}} - {{min(r1.lead_weeks, r2.lead_weeks)}}) * 7
    think: That is the gap in days, so I can answer.
    say: {{a.name if r1.lead_weeks < r2.lead_weeks else b.name}} is quicker by {{r3}} days.
  - |
    kind: not_found
    pick p: products
    let x: choice('peat block', 'coal sack', 'fire lighter')
    offer: take_stock
    user: Price of a {{x}} and of a {{p.name}}? || What does a {{x}} cost? And a {{p.name}}?
    think: I need both prices, and I have the products {{x}} and {{p.name}}.
    call: product(item=x)
    call: product(item=p.name)
    think: {{x}} was not found, so I must say so.
    say: A {{p.name}} costs {{r2.price}}, but I found no {{x}}.
  - |
    kind: no_tool
    offer: complain, product
    user: Champion, that'll do me. Mind how you go. || Grand, I'll leave you in peace. Cheerio!
    think: No tool is needed.
    say: Take care, and keep warm!
  - |
    kind: no_tool
    pick q: [['iron', 'Fe'], ['potassium', 'K'], ['lead', 'Pb'], ['silver', 'Ag'], ['sodium', 'Na']]
    offer: product, products_by_wood
    user: What's the chemical symbol for {{q[0]}}? || my son's homework asks for the symbol of {{q[0]}}, any idea?
    think: I need the symbol for {{q[0]}}, which takes no tool.
    say: The symbol for {{q[0]}} is {{q[1]}}.
  - |
    kind: math
    pick p: products
    offer: take_stock
    user: trailer's good for a tonne. how many more kg can it take with four {{p.name}}s aboard
    think: I need the weight to work out the spare load, and I have the product {{p.name}}.
    call: product(item=p.name)
    think: The weight is {{r1.weight_kg}} kg, so I must multiply by 4.
    calc: {{r1.weight_kg}} * 4
    think: That is the load, but I still need what is spare, so I must take it from 1000 kg.
    calc: 1000 - {{r2}}
    think: That is the spare load, so I can answer.
    say: It can take {{r3|round(1)}} kg more.
  - |
    kind: math
    pick p: products
    offer: supplier
    user: How many kilos of one {{p.name}} is just water, going by its shed?
    think: I need the weight and the shed's moisture to work out the water, and I have the product {{p.name}}.
    call: product(item=p.name)
    think: I have the shed {{r1.shed}} but still need its moisture.
    call: shed(name=r1.shed)
    think: The weight is {{r1.weight_kg}} kg and the moisture is {{r2.moisture_percent}}%, so I must multiply and divide by 100.
    calc: {{r1.weight_kg}} * {{r2.moisture_percent}} / 100
    think: That is the water, so I can answer.
    say: About {{r3|round(1)}} kg of it is water.
  - |
    kind: math
    pick s: suppliers
    let n: rand(3,12)
    offer: latest_letter
    user: ordered from {{s.name}} {{n}} days back. days still to wait?
    think: I need the lead time to work out the days left, and I have the supplier {{s.name}}.
    call: supplier(name=s.name)
    think: The lead time is {{r1.lead_weeks}} weeks, so I must multiply by 7 and take off the {{n}} days gone.
    calc: {{r1.lead_weeks}} * 7 - {{n}}
    think: That is the days left, so I can answer.
    say: You have {{r2}} days to wait.
  - |
    kind: stateful
    pick p: products
    let n: rand(2,9)
    offer: shed
    user: The pub's just had {{n}} {{p.name}}s off us, knock them off. Which shed do I tidy, and what's left in it of those?
    think: I need to take the stock and then see its shed and count, and I have the product {{p.name}} and the count {{n}}.
    call: take_stock(item=p.name, quantity=n)
    think: That is done, but I still need the shed and count.
    call: product(item=p.name)
    think: I have the shed and count, so I can answer.
    say: I took {{n}} out, leaving {{r2.in_stock}} in {{r2.shed}}.
  - |
    kind: stateful
    pick s: where(sheds, name='Old Dairy') + where(sheds, name='Lean-to')
    offer: supplier
    user: if the wood in shed {{s.name}} is wetter than 20%, give whoever sent it an earful
    think: I need the moisture and supplier before I can complain, and I have the shed {{s.name}}.
    call: shed(name=s.name)
    think: The moisture is {{r1.moisture_percent}}%, over 20, so I must complain to {{r1.supplier}}.
    call: complain(supplier=r1.supplier, message='The wood you sent to ' ~ s.name ~ ' is too wet.')
    think: That is done, so I can answer.
    say: It is at {{r1.moisture_percent}}%, so I complained to {{r1.supplier}}.
  - |
    kind: chain
    offer: latest_letter, complain
    user: what day do loads leave Hollins
    think: I need the day loads leave, and I have the supplier Hollins.
    call: supplier(name='Hollins')
    think: That does not give the day, so I must read their letter.
    call: latest_letter(supplier='Hollins')
    think: I have the day, so I can answer.
    say: Loads leave Hollins on Mondays.
  - |
    kind: chain
    pick p: products
    offer: latest_letter
    user: Who supplies {{p.code}}, and what town are they in?
    think: I need the supplier and their town, and I have the product {{p.code}}.
    call: product(item=p.code)
    think: I have the shed {{r1.shed}} but still need its supplier and their town.
    call: shed(name=r1.shed)
    think: I have the supplier {{r2.supplier}} but still need their town.
    call: supplier(name=r2.supplier)
    think: I have the supplier and the town, so I can answer.
    say: {{r3.name}} supplies it, from {{r3.town}}.
  - |
    kind: ask
    pick p: products
    offer: take_stock, product
    user: van 2 is back for more {{p.name}}s, book them out
    think: I need to take the stock, and I have the product {{p.name}} but no count, so I must ask.
    say: How many {{p.name}}s is the van taking?
