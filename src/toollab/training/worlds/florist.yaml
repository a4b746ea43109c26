tables:
  flowers:
    - [name, stem_price, vase_days, scent, care, rhyme, spanish, verdict]
    - [tulip, 1.4, 5, faint, Use shallow cold water and keep them away from the radiator., A tulip in a jar outshines the morning star., tenue, 'Yes, they suit a small bedroom, because so light a scent will not disturb sleep.']
    - [lily, 3.25, 11, strong, 'Pinch off the pollen as each bud opens, and keep them out of any home with a cat.', A lily in the room will chase away the gloom., fuerte, 'I would put them in the hall instead, because a heavy scent can bring on a headache overnight.']
    - [gerbera, 1.85, 8, absent, 'Give them only a little water and change it daily, as the stems rot easily.', A gerbera so bright fills the house with light., inexistente, 'Yes, they are ideal there, because there is no perfume to bother anyone.']
    - [hyacinth, 2.6, 7, heady, Leave the base of the stem on and stand them somewhere cool., A hyacinth in blue brings the spring to you., embriagador, 'I would choose an airier room, because that perfume soon overwhelms a closed one.']
  orders:
    - [id, title, status]
    - [412, Retirement basket, open]
    - [437, Anniversary roses, open]
    - [459, Christening posy, open]
    - [473, Reception vase, open]
tools:
  get_flower:
    doc: Price, vase life and scent of a cut flower.
    params: {name: str}
    returns: |
      only(find(flowers, name=name), 'name', 'stem_price', 'vase_days', 'scent')
  list_orders:
    doc: List the orders.
    params: {}
    returns: |
      orders
  create_order:
    doc: Start an order for an arrangement.
    changes: true
    params: {title: str}
    returns: |
      add(orders, id=460 + 9 * len(orders) + rand(0, 8), title=title, status='open')
  set_order_status:
    doc: Change the status of an order.
    changes: true
    params: {order_id: int, status: open/ready/delivered/cancelled}
    returns: |
      update(find(orders, id=order_id), status=status)
scripts:
  - |
    kind: compose
    pick f: flowers
    offer: create_order
    user: How long does a cut {{f.name}} last? Then tell me how to look after a bunch. || Look up the vase life of the {{f.name}} and give me a tip for keeping them fresh.
    think: I need the vase life and then advice on it, and I have the flower {{f.name}}.
    call: get_flower(name=f.name)
    think: I have the vase life and can write the advice myself, so I can answer.
    say: A cut {{f.name}} lasts about {{r1.vase_days}} days. {{f.care}}
  - |
    kind: compose
    pick f: flowers
    user: What does one {{f.name}} cost? Add a one-line rhyme for the gift tag. || Price of a {{f.name}} stem please, and then a rhyming line about it.
    think: I need the price and then a rhyme, and I have the flower {{f.name}}.
    call: get_flower(name=f.name)
    think: I have the price and can write the rhyme myself, so I can answer.
    say: One {{f.name}} costs {{r1.stem_price}}. For a rhyme: "{{f.rhyme}}"
  - |
    kind: compose
    pick f: flowers
    offer: list_orders
    user: Check the scent of the {{f.name}} and put the result into Spanish for my customer. || how scented is the {{f.name}}? say it in Spanish too
    think: I need the scent and then a translation, and I have the flower {{f.name}}.
    call: get_flower(name=f.name)
    think: I have the scent and can write the translation myself, so I can answer.
    say: The scent of the {{f.name}} is {{r1.scent}}. In Spanish: "Su aroma es {{f.spanish}}."
  - |
    kind: compose
    pick f: flowers
    user: How strong does the {{f.name}} smell, and would you put a bunch in a small bedroom? Say why. || Look up the {{f.name}}'s scent, then tell me with a reason whether they suit a small bedroom.
    think: I need the scent and then a recommendation, and I have the flower {{f.name}}.
    call: get_flower(name=f.name)
    think: I have the scent and can write the recommendation myself, so I can answer.
    say: The {{f.name}}'s scent is {{r1.scent}}. {{f.verdict}}
  - |
    kind: compose
    pick f: flowers
    let p: choice('Gran', 'Noor', 'Aunt Bea')
    offer: create_order
    user: Find how many days a {{f.name}} keeps, then write a two-line card to {{p}} that mentions it. || I'm giving {{p}} a {{f.name}} bouquet. How long will it last? Write me two lines for the card as well.
    think: I need the vase life and then a message, and I have the flower {{f.name}}.
    call: get_flower(name=f.name)
    think: I have the vase life and can write the message myself, so I can answer.
    say: A {{f.name}} keeps for about {{r1.vase_days}} days. For the card:\nDear {{p}}, these should brighten your table for {{r1.vase_days}} days.\nI will be thinking of you on every one of them.
  - |
    kind: stateful
    pick a, b, c: ['Door wreath', 'Birthday bunch', 'Table garland', 'Prom corsage', 'Get-well posy']
    offer: list_orders
    user: Start orders for "{{a}}", "{{b}}" and "{{c}}", then mark "{{b}}" as ready. || Three new orders: {{a}}, {{b}}, {{c}}. The second is already made, so set it to ready.
    think: I need to create three orders and then mark one ready, and I have the titles {{a}}, {{b}} and {{c}}.
    call: create_order(title=a)
    call: create_order(title=b)
    call: create_order(title=c)
    think: I have the order {{r2.id}} but still need to mark it ready.
    call: set_order_status(order_id=r2.id, status='ready')
    think: That is done, so I can answer.
    say: I created {{a}} ({{r1.id}}), {{b}} ({{r2.id}}) and {{c}} ({{r3.id}}), and marked {{b}} as ready.
  - |
    kind: stateful
    pick o: orders
    offer: create_order
    user: Cancel the {{o.title|lower}} order. || The customer no longer wants the {{o.title|lower}}. Please cancel it.
    think: I need to cancel the order, but I have no order number, so I must search.
    call: list_orders()
    think: I have the order {{o.id}} but still need to cancel it.
    call: set_order_status(order_id=o.id, status='cancelled')
    think: That is done, so I can answer.
    say: Order {{r2.id}}, {{r2.title}}, is cancelled.
  - |
    kind: stateful
    pick a, b: ['Spring basket', 'Bridal bouquet', 'Window display', 'Thank-you bunch']
    user: Put in orders called "{{a}}" and "{{b}}", and mark the first delivered. || Add two orders, {{a}} and {{b}}. {{a}} went out this morning, so record it as delivered.
    think: I need to create two orders and then mark one delivered, and I have the titles {{a}} and {{b}}.
    call: create_order(title=a)
    call: create_order(title=b)
    think: I have the order {{r1.id}} but still need to mark it delivered.
    call: set_order_status(order_id=r1.id, status='delivered')
    think: That is done, so I can answer.
    say: {{a}} is order {{r1.id}} and is marked delivered, and {{b}} is order {{r2.id}} and still open.
  - |
    kind: parallel
    pick a, b: flowers
    user: How many days do the {{a.name}} and the {{b.name}} each last, and which lasts longer? || {{a.name}} or {{b.name}}: give me both vase lives and the winner.
    think: I need both vase lives and the longer, and I have the flowers {{a.name}} and {{b.name}}.
    call: get_flower(name=a.name)
    call: get_flower(name=b.name)
    think: {{max(r1.vase_days, r2.vase_days)}} is more than {{min(r1.vase_days, r2.vase_days)}}, so I can answer.
    say: The {{a.name}} lasts {{r1.vase_days}} days and the {{b.name}} {{r2.vase_days}}, so the {{a.name if r1.vase_days is gt(r2.vase_days) else b.name}} lasts longer.
  - |
    kind: math
    pick f: flowers
    let n: choice(5, 10, 20)
    let d: choice(10, 20, 25)
    offer: create_order
    user: What's a {{f.name}} stem, and what would {{n}} a month cost over a year with {{d}}% off? || Tell me the price of one {{f.name}} and the yearly total for {{n}} stems monthly at a {{d}}% discount.
    think: I need the price to work out the discounted yearly total, and I have the flower {{f.name}}.
    call: get_flower(name=f.name)
    think: The price is {{r1.stem_price}} a stem, so I must multiply by {{n}} stems and 12 months and take off {{d}}%.
    calc: {{r1.stem_price}} * {{n}} * 12 * (1 - {{d}} / 100)
    think: That is the yearly total, so I can answer.
    say: One {{f.name}} costs {{r1.stem_price}}, and {{n}} a month for a year comes to {{r2|round(2)}} after {{d}}% off.
  - |
    kind: math
    pick f: flowers
    offer: create_order
    user: three of us are splitting two dozen {{f.name|replace('lily','lilie')}}s and 6 for delivery. what do i owe
    think: I need the stem price to work out each share, and I have the flower {{f.name}}.
    call: get_flower(name=f.name)
    think: The price is {{r1.stem_price}} a stem and two dozen is 24, so I must multiply and add the 6 for delivery.
    calc: 24 * {{r1.stem_price}} + 6
    think: That is the total, but I still need each share, so I must divide by the 3 people.
    calc: {{r2}} / 3
    think: That is the share, so I can answer.
    say: You owe {{r3|round(2)}}.
  - |
    kind: stateful
    pick o: orders
    offer: create_order
    user: van's back, {{o.id}} got there fine so tick it off. whats still open
    think: I need to mark the order delivered and then list the open ones, and I have the order {{o.id}}.
    call: set_order_status(order_id=o.id, status='delivered')
    think: That is done, but I still need the open orders.
    call: list_orders()
    think: I have the open orders, so I can answer.
    say: Order {{o.id}} is delivered, and {{listed(where(r2, status='open')|map(attribute='title')|list)}} are still open.
  - |
    kind: mend
    offer: list_orders
    user: do lilies last long? and how much is one
    think: I need the vase life and price, and I have the flower lilies.
    wrong: get_flower(name='lilies')
    think: lilies was not found that way, so I must try the singular.
    call: get_flower(name='lily')
    think: I have the vase life and price, so I can answer.
    say: A lily lasts {{r2.vase_days}} days and costs {{r2.stem_price}}.
  - |
    kind: no_tool
    offer: create_order, set_order_status
    user: thats all my orders ready then, ta. locking up now
    think: No tool is needed.
    say: You're welcome, have a good evening.
  - |
    kind: math
    pick f: [flowers[0], flowers[2]]
    offer: create_order
    user: bride's cutting costs. what does she save swapping thirty lilies for {{f.name}}s
    think: I need both stem prices to work out the saving, and I have the flowers lily and {{f.name}}.
    call: get_flower(name='lily')
    call: get_flower(name=f.name)
    think: The prices are {{r1.stem_price}} and {{r2.stem_price}} a stem, so I must subtract and multiply by 30.
    calc: ({{r1.stem_price}} - {{r2.stem_price}}) * 30
    think: That is the saving, so I can answer.
    say: She saves {{r3|round(2)}}.
  - |
    kind: math
    pick f: flowers
    offer: list_orders
    user: hotel wants a fresh {{f.name}} display kept up for 6 weeks. how many bunches will that get through
    think: I need the vase life to work out the bunches, and I have the flower {{f.name}}.
    call: get_flower(name=f.name)
    think: The vase life is {{r1.vase_days}} days and 6 weeks are 42 days, so I must divide.
    calc: 42 / {{r1.vase_days}}
    think: That is the number of bunches, so I can answer.
    say: It will take {{r2|round(0,'ceil')|int}} bunches.
  - |
    kind: stateful
    pick a, b: orders
    offer: create_order
    user: {{a.id}} is made up and {{b.id}} is off, they rang. update both then remind me what {{b.id}} was and whats still open
    think: I need to update both orders and then list the open ones, and I have the orders {{a.id}} and {{b.id}}.
    call: set_order_status(order_id=a.id, status='ready')
    call: set_order_status(order_id=b.id, status='cancelled')
    think: That is done, but I still need the open orders.
    call: list_orders()
    think: I have the open orders, so I can answer.
    say: {{a.id}} is ready and {{b.id}}, {{r2.title}}, is cancelled, leaving {{listed(where(r3, status='open')|map(attribute='title')|list)}} open.
  - |
    kind: parallel
    pick a, b, c: flowers
    offer: create_order
    user: {{a.name}}, {{b.name}} or {{c.name}} - how long does the cheapest one last
    think: I need the cheapest flower and its vase life, and I have the flowers {{a.name}}, {{b.name}} and {{c.name}}.
    call: get_flower(name=a.name)
    call: get_flower(name=b.name)
    call: get_flower(name=c.name)
    let w: ([r1,r2,r3]|sort(attribute='stem_price'))[0]
    think: {{w.stem_price}} is the lowest price and I have its vase life, so I can answer.
    say: The {{w.name}} is cheapest at {{w.stem_price}} and lasts {{w.vase_days}} days.
