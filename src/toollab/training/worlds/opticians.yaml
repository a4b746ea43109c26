tables:
  orders:
    - [ref, customer, frame, balance, deposit, state]
    - [GL-301, Nora Quist, Dalston, 118.5, 40, waiting]
    - [GL-318, Emeka Obi, Riviera, 164.25, 55, ready]
    - [GL-342, Paul Renard, Kestrel, 92.8, 30, waiting]
    - [GL-377, Suki Mori, Bancroft, 137.6, 45, ready]
  frames:
    - [name, shape, maker, price, weight_g, width_mm]
    - [Dalston, square, Lindell, 89.5, 24.5, 138]
    - [Riviera, aviator, Corvo, 132.75, 18.2, 144]
    - [Kestrel, oval, Haldane, 74.2, 15.6, 129]
    - [Bancroft, wraparound, Okuda, 109.9, 28.4, 141]
  makers:
    - [name, country, warranty_months, repair_weeks, phone, advice]
    - [Lindell, Denmark, 24, 2, 555-0610, Rinse in lukewarm water. Never leave them on a dashboard. Heat bends the arms.]
    - [Corvo, Italy, 12, 3, 555-0622, Use both hands to take them off. Check the screws monthly. Keep perfume away from the plating.]
    - [Haldane, Scotland, 36, 5, 555-0635, Wipe with the cloth provided. Paper scratches the coating. Store them folded.]
    - [Okuda, Japan, 18, 4, 555-0647, Wash off sweat after exercise. The nose pads pull out. Replace them each year.]
tools:
  fetch_order:
    doc: Fetch a glasses order by its reference or by the customer's name.
    params: {order: str}
    returns: find(orders, ref=order) if order[:3]|upper == 'GL-' else find(orders, customer=order)
  fetch_frame:
    doc: Shape, maker, price, weight and width of a frame.
    params: {name: str}
    returns: find(frames, name=name)
  fetch_maker:
    doc: Fetch a maker.
    params: {name: str}
    returns: only(find(makers, name=name), 'name', 'country', 'warranty_months', 'repair_weeks', 'phone')
  frames_by_shape:
    doc: List the frames of one shape.
    params: {shape: str}
    returns: where(frames, shape=shape)|map(attribute='name')|list
  take_payment:
    doc: Take a payment towards an order's balance.
    changes: true
    params: {ref: str, amount: float}
    returns: update(find(orders, ref=ref), balance=round(find(orders, ref=ref).balance - amount, 2)) and 'Accepted.'
  request_remake:
    doc: Send an order back to the lab.
    changes: true
    params:
      ref: str
      problem: str | A short account of what is wrong
    returns: update(find(orders, ref=ref), state='remaking') and 'Done.'
  care_advice:
    doc: A maker's advice on looking after its frames.
    params: {maker: str}
    returns: find(makers, name=maker).advice
scripts:
  - |
    kind: stateful
    pick o: orders
    let n: rand(15, 70)
    offer: fetch_frame
    user: put {{n}} on {{o.ref}}. what's left to pay? || Take {{n}} for {{o.ref}}. Remaining?
    think: I need to take the payment and then see the balance, and I have the order {{o.ref}} and the amount {{n}}.
    call: take_payment(ref=o.ref, amount=n)
    think: That is done, but I still need the balance.
    call: fetch_order(order=o.ref)
    think: I have the balance, so I can answer.
    say: The payment is taken, and {{r2.balance}} is left to pay.
  - |
    kind: stateful
    pick o: orders
    offer: fetch_frame
    user: Take whatever is still due on {{o.ref}}. || Clear the rest of {{o.ref}}, the customer is paying in full.
    think: I need the balance before I can take the payment, and I have the order {{o.ref}}.
    call: fetch_order(order=o.ref)
    think: The balance is {{r1.balance}}, so I must take that as the payment.
    call: take_payment(ref=o.ref, amount=r1.balance)
    think: That is done, so I can answer.
    say: I took the remaining {{r1.balance}} on {{o.ref}}.
  - |
    kind: stateful
    pick o: orders
    offer: fetch_frame
    user: {{o.customer}} is paying the same again as the deposit. Put it through. || Take a payment from {{o.customer}} equal to their deposit.
    think: I need the order and its deposit before I can take the payment, and I have the customer {{o.customer}}.
    call: fetch_order(order=o.customer)
    think: The deposit on {{r1.ref}} is {{r1.deposit}}, so I must take that as the payment.
    call: take_payment(ref=r1.ref, amount=r1.deposit)
    think: That is done, so I can answer.
    say: I took {{r1.deposit}} towards {{r1.ref}}.
  - |
    kind: stateful
    pick a, b: orders
    let n: rand(20, 80)
    offer: fetch_frame
    user: take {{n}} on each of {{a.ref}} and {{b.ref}}. balances? || Pay {{n}} off {{a.ref}} and the same off {{b.ref}}, then show what's due on each.
    think: I need to take both payments and then see both balances, and I have the orders {{a.ref}} and {{b.ref}} and the amount {{n}}.
    call: take_payment(ref=a.ref, amount=n)
    call: take_payment(ref=b.ref, amount=n)
    think: That is done, but I still need both balances.
    call: fetch_order(order=a.ref)
    call: fetch_order(order=b.ref)
    think: I have both balances, so I can answer.
    say: {{a.ref}} now has {{r3.balance}} due and {{b.ref}} has {{r4.balance}}.
  - |
    kind: stateful
    pick o: orders
    offer: fetch_order, care_advice
    user: I can't see a thing through the left lens of {{o.ref}}, all a blur, and my head aches. Send them back. || {{o.ref}} needs redoing. Left side is fuzzy and they give me headaches.
    think: I need to request a remake, and I have the order {{o.ref}} and the complaint.
    call: request_remake(ref=o.ref, problem='Left lens is blurry and causes headaches')
    think: That is done, so I can answer.
    say: {{o.ref}} is going back to the lab for its blurry left lens.
  - |
    kind: ask
    pick o: orders
    offer: take_payment, fetch_order
    user: The customer made a payment on {{o.ref}}. Enter it. || Put a part payment on {{o.ref}}, card ending {{rand(1000, 9999)}}.
    think: I need to take the payment, and I have the order {{o.ref}} but no amount, so I must ask.
    say: How much is the payment on {{o.ref}}?
  - |
    kind: ask
    let n: rand(20, 90)
    offer: take_payment, fetch_order
    user: Take {{n}} towards my other order. || Put {{n}} on the glasses I ordered {{rand(2, 4)}} weeks ago.
    think: I need to take the payment, and I have the amount but no order, so I must ask.
    say: What is the reference of the order?
  - |
    kind: mend
    pick f: frames
    offer: fetch_maker
    user: How much are the {{f.shape}}s? || price on {{f.shape}}s?
    think: I need the price, and I have the frame {{f.shape}}s.
    wrong: fetch_frame(name=f.shape ~ 's')
    think: {{f.shape}}s was not found that way, so I must search.
    call: frames_by_shape(shape=f.shape)
    think: I have the frame {{r2[0]}} but still need its price.
    call: fetch_frame(name=r2[0])
    think: I have the price, so I can answer.
    say: Our {{f.shape}} frame, the {{r3.name}}, costs {{r3.price}}.
  - |
    kind: mend
    pick f: frames
    offer: care_advice
    user: How long is the {{f.name}} warranty? || What warranty comes with {{f.name}}?
    think: I need the warranty, and I have the maker {{f.name}}.
    wrong: fetch_maker(name=f.name)
    think: {{f.name}} was not found that way, so it may be a frame.
    call: fetch_frame(name=f.name)
    think: I have the maker {{r2.maker}} but still need its warranty.
    call: fetch_maker(name=r2.maker)
    think: I have the warranty, so I can answer.
    say: {{r3.name}} guarantees the {{f.name}} for {{r3.warranty_months}} months.
  - |
    kind: mend
    pick o: orders
    offer: frames_by_shape
    user: What shape is {{o.ref}}? || {{o.ref}} is which shape?
    think: I need the shape, and I have the frame {{o.ref}}.
    wrong: fetch_frame(name=o.ref)
    think: {{o.ref}} was not found that way, so it may be an order.
    call: fetch_order(order=o.ref)
    think: I have the frame {{r2.frame}} but still need its shape.
    call: fetch_frame(name=r2.frame)
    think: I have the shape, so I can answer.
    say: {{o.ref}} has the {{r3.shape}} {{r3.name}} frame.
  - |
    kind: chain
    pick f: frames
    offer: care_advice
    user: What country is the maker of your only {{f.shape}} one from? || Where is the firm behind the {{f.shape}} frame based?
    think: I need the maker's country, but I have no frame name, so I must search.
    call: frames_by_shape(shape=f.shape)
    think: I have the frame {{r1[0]}} but still need its maker's country.
    call: fetch_frame(name=r1[0])
    think: I have the maker {{r2.maker}} but still need its country.
    call: fetch_maker(name=r2.maker)
    think: I have the country, so I can answer.
    say: The {{r2.name}} is by {{r3.name}}, of {{r3.country}}.
  - |
    kind: chain
    pick o: orders
    offer: take_payment
    user: If {{o.ref}} is ready tell me the balance, and if it isn't, the deposit. || Order {{o.ref}}: balance if it's ready, otherwise just the deposit.
    think: I need the balance or the deposit, depending on the order's state, and I have the order {{o.ref}}.
    call: fetch_order(order=o.ref)
    let field: 'balance' if r1.state == 'ready' else 'deposit'
    think: I have the {{field}}, so I can answer.
    say: {{o.ref}} is {{'ready' if field == 'balance' else 'not ready'}}, and its {{field}} is {{r1[field]}}.
  - |
    kind: math
    pick f: frames
    offer: frames_by_shape
    user: How wide is the {{f.name}} frame in inches, to one decimal? An inch is 25.4 mm. || At 25.4 mm to the inch, what's the width of the frame {{f.name}}? One decimal place.
    think: I need the width to work out the inches, and I have the frame {{f.name}}.
    call: fetch_frame(name=f.name)
    think: The width is {{r1.width_mm}} mm and an inch is 25.4 mm, so I must divide.
    calc: {{r1.width_mm}} / 25.4
    think: That is the width in inches, so I can answer.
    say: The {{f.name}} is {{'%.1f'|format(r2)}} inches wide.
  - |
    kind: math
    pick o: orders
    let v: choice(15, 25, 35)
    offer: take_payment
    user: After a voucher for {{v}}, what would three of us each pay of {{o.ref}}'s balance? Round to 2 decimals. || Suppose {{v}} came off the balance of {{o.ref}} and we split the rest three ways. How much each, to two places?
    think: I need the balance to work out each share, and I have the order {{o.ref}}.
    call: fetch_order(order=o.ref)
    think: The balance is {{r1.balance}}, so I must take off the {{v}} voucher and divide by the 3 people.
    calc: ({{r1.balance}} - {{v}}) / 3
    think: That is the share, so I can answer.
    say: You would each pay {{'%.2f'|format(r2)}}.
  - |
    kind: math
    pick a, b: frames
    offer: fetch_order
    user: Which frame is lighter, {{a.name}} or {{b.name}}, and by how much? || How many grams lie between the {{a.name}} and {{b.name}} frames?
    think: I need both weights to work out the gap, and I have the frames {{a.name}} and {{b.name}}.
    call: fetch_frame(name=a.name)
    call: fetch_frame(name=b.name)
    think: The weights are {{r1.weight_g}} g and {{r2.weight_g}} g, so I must take the lighter from the heavier.
    calc: {{max(r1.weight_g, r2.weight_g)}} - {{min(r1.weight_g, r2.weight_g)}}
    think: That is the difference, so I can answer.
    say: The {{a.name if r1.weight_g < r2.weight_g else b.name}} is lighter by {{r3}} g.
  - |
    kind: parallel
    pick a, b: makers
    offer: care_advice
    user: Of the makers {{a.name}} and {{b.name}}, where is the one with the longer warranty based? || Which country is the maker with the longer warranty from, {{a.name}} or {{b.name}}?
    think: I need the country of the maker with the longer warranty, and I have the makers {{a.name}} and {{b.name}}.
    call: fetch_maker(name=a.name)
    call: fetch_maker(name=b.name)
    let s: [r1, r2]|sort(attribute='warranty_months')
    think: {{s[1].warranty_months}} is more than {{s[0].warranty_months}}, so I can answer.
    say: {{s[1].name}} has the longer warranty and is based in {{s[1].country}}.
  - |
    kind: no_tool
    offer: take_payment, fetch_order
    user: I'm in your debt. Farewell, good sir! || A thousand thanks, and adieu.
    think: No tool is needed.
    say: It was a pleasure. Farewell!
  - |
    kind: no_tool
    pick q: [['makes insulin', 'pancreas'], ['produces bile', 'liver'], ['stores bile', 'gallbladder'], ['contains the retina', 'eye']]
    offer: care_advice, fetch_maker
    user: Which organ {{q[0]}}? || quick biology one: what organ {{q[0]}}
    think: I need the organ that {{q[0]}}, which takes no tool.
    say: The {{q[1]}} {{q[0]}}.
  - |
    kind: math
    pick f: frames
    offer: frames_by_shape
    user: posting forty {{f.name}}s, what's that in kilos
    think: I need the weight to work out the kilos, and I have the frame {{f.name}}.
    call: fetch_frame(name=f.name)
    think: The weight is {{r1.weight_g}} g, so I must multiply by the 40 frames.
    calc: {{r1.weight_g}} * 40
    think: That is the total in grams, but I still need kilos, so I must divide by 1000.
    calc: {{r2}} / 1000
    think: That is the total in kilos, so I can answer.
    say: They weigh {{r3}} kg.
  - |
    kind: math
    pick f: frames
    offer: fetch_maker
    user: My case is 15 cm inside. How many mm to spare with the {{f.name}} frame in it?
    think: I need the width to work out the clearance, and I have the frame {{f.name}}.
    call: fetch_frame(name=f.name)
    think: The width is {{r1.width_mm}} mm and 15 cm is 150 mm, so I must subtract.
    calc: 150 - {{r1.width_mm}}
    think: That is the clearance, so I can answer.
    say: There is {{r2}} mm to spare.
  - |
    kind: math
    pick m: makers
    offer: care_advice
    user: {{m.name}} have had my specs for repair 9 days now. how many more?
    think: I need the repair time to work out the days left, and I have the maker {{m.name}}.
    call: fetch_maker(name=m.name)
    think: A repair takes {{r1.repair_weeks}} weeks and a week is 7 days, so I must multiply and take off the 9 days.
    calc: {{r1.repair_weeks}} * 7 - 9
    think: That is the wait left, so I can answer.
    say: There are {{r2}} more days to go.
  - |
    kind: stateful
    pick o: orders
    user: {{o.ref}} came with a scratched lens, back it goes. whose is it?
    think: I need to request a remake and then find the customer, and I have the order {{o.ref}} and the complaint.
    call: request_remake(ref=o.ref, problem='Scratched lens')
    think: That is done, but I still need the customer.
    call: fetch_order(order=o.ref)
    think: I have the customer, so I can answer.
    say: {{o.ref}} is going back to the lab, and it is {{r2.customer}}'s.
  - |
    kind: stateful
    pick o: orders
    user: {{o.customer}} just handed me 20, log it
    think: I need the order before I can take the payment, and I have the customer {{o.customer}} and the amount 20.
    call: fetch_order(order=o.customer)
    think: The order is {{r1.ref}}, so I must take 20 on it.
    call: take_payment(ref=r1.ref, amount=20)
    think: That is done, so I can answer.
    say: I took 20 towards {{r1.ref}}.
  - |
    kind: chain
    offer: fetch_frame
    user: how often do Okuda say to replace nose pads
    think: I need how often to replace the pads, and I have the maker Okuda.
    call: fetch_maker(name='Okuda')
    think: That does not give the interval, so I must read the care advice.
    call: care_advice(maker='Okuda')
    think: I have the interval, so I can answer.
    say: Okuda says to replace them each year.
  - |
    kind: chain
    pick o: orders
    offer: care_advice
    user: What shape are {{o.customer}}'s glasses, and what's the maker's number?
    think: I need the shape and the maker's number, and I have the customer {{o.customer}}.
    call: fetch_order(order=o.customer)
    think: I have the frame {{r1.frame}} but still need its shape and its maker's number.
    call: fetch_frame(name=r1.frame)
    think: I have the maker {{r2.maker}} but still need its number.
    call: fetch_maker(name=r2.maker)
    think: I have the shape and the number, so I can answer.
    say: The {{r1.frame}} is {{r2.shape}}, and {{r2.maker}} is on {{r3.phone}}.
  - |
    kind: not_found
    pick o: orders
    offer: take_payment
    user: whats owing on GL-990 and {{o.ref}}
    think: I need both balances, and I have the orders GL-990 and {{o.ref}}.
    call: fetch_order(order='GL-990')
    call: fetch_order(order=o.ref)
    think: GL-990 was not found, but I have {{o.ref}}'s balance, so I can answer.
    say: I couldn't find GL-990, but {{o.ref}} has {{r2.balance}} owing.
