tables:
  cheeses:
    - [name, price_per_kg, aged_months, milk, pairing, meaning, french]
    - [Comté, 31.5, 18, cow, 'Serve it with walnuts, because they echo its nutty sweetness.', 'That is long enough to turn it firm and nutty, with tiny crunchy crystals.', vache]
    - [Manchego, 27.8, 6, sheep, 'Serve it with quince paste, because the sweetness balances its salt.', That makes it firm enough to slice but still buttery., brebis]
    - [Garrotxa, 36.4, 2, goat, 'Serve it with ripe pear, because a gentle fruit will not drown it.', 'That is young, so expect it to be moist and mild.', chèvre]
    - [Stilton, 22.6, 3, cow, 'Serve it with figs, because something sweet softens the bite of the blue.', That is enough for the blue veins to spread while it stays creamy., vache]
  notes:
    - [title, text]
    - [Wrapping at home, Cling film makes cheese sweat. We send everything out in waxed paper. Keep it in that.]
    - [Gift wrapping, Wooden boxes are free in December. Ribbon is behind the till. Allow ten minutes.]
    - [Tasting evenings, These run on the first Thursday of the month. We meet in the cellar. There are twelve places.]
    - [Tasting at the counter, Anyone may try three cheeses. Staff cut the samples. Please do not lean over the glass.]
    - [Rind on display wheels, The wheels in the window are plaster. They need dusting weekly. Do not sell them.]
    - [Eating the rind, Natural crusts are safe to eat. Wax and cloth must come off. Ask if unsure.]
  asks:
    - [query, question, fact, tip]
    - [wrapping, what wrapping to keep cheese in at home, 'The notes say to keep cheese in waxed paper, as cling film makes it sweat.', I would put it in the salad drawer and take it out an hour before eating.]
    - [tasting, when the tasting evenings are, Tasting evenings are on the first Thursday of the month., 'Skip coffee and perfume beforehand, as both dull the flavours.']
    - [rind, whether the rind can be eaten, 'Natural rinds are safe to eat, but wax and cloth must come off.', 'If one is too hard to enjoy, simmer it in a soup for flavour.']
  returns:
    - [id, problem, remedy]
    - [2210, Cracked gift box, pending]
  gripes:
    - [text]
    - [The brie I bought yesterday smells of ammonia]
    - [My wedge of cheddar had green mould under the wrapper]
    - [The mozzarella pouch leaked all over my bag]
    - [I was given goat cheese instead of feta]
tools:
  get_cheese:
    doc: Look up a cheese.
    params: {name: str}
    returns: |
      only(find(cheeses, name=name), 'name', 'price_per_kg', 'aged_months', 'milk')
  search_notes:
    doc: Search the cheesemonger's notes by keyword.
    params: {query: str}
    returns: |
      search(notes, query)
  open_return:
    doc: Open a return for a faulty purchase.
    changes: true
    params: {problem: str}
    returns: |
      add(returns, id=2210 + 30 * len(returns) + rand(0, 29), problem=problem, remedy='pending')
  settle_return:
    doc: Choose how a return is settled.
    changes: true
    params: {return_id: int, remedy: refund/replacement/voucher}
    returns: |
      update(find(returns, id=return_id), remedy=remedy)
scripts:
  - |
    kind: compose
    pick c: cheeses
    offer: search_notes
    user: How long is your {{c.name}} aged, and what does that mean in everyday terms? || Look up the age of the {{c.name}}, then tell me in plain words what to expect from that.
    think: I need the age and then a note on it, and I have the cheese {{c.name}}.
    call: get_cheese(name=c.name)
    think: I have the age and can write the note myself, so I can answer.
    say: The {{c.name}} is aged {{r1.aged_months}} months. {{c.meaning}}
  - |
    kind: compose
    pick c: cheeses
    user: What's {{c.name}} per kilo? And recommend one thing to serve with it, with a reason. || Price the {{c.name}} for me, then say what you'd put beside it and why.
    think: I need the price and then a recommendation, and I have the cheese {{c.name}}.
    call: get_cheese(name=c.name)
    think: I have the price and can write the recommendation myself, so I can answer.
    say: {{c.name}} is {{r1.price_per_kg}} a kilo. {{c.pairing}}
  - |
    kind: compose
    pick c: cheeses
    user: Which milk is {{c.name}} made from? Translate the answer into French. || Check the milk in {{c.name}} and give me a French sentence saying so.
    think: I need the milk and then a translation, and I have the cheese {{c.name}}.
    call: get_cheese(name=c.name)
    think: I have the milk and can write the translation myself, so I can answer.
    say: {{c.name}} is made from {{r1.milk}}'s milk. In French: "Ce fromage est au lait de {{c.french}}."
  - |
    kind: compose
    pick q: asks
    offer: get_cheese
    user: Search the notes for {{q.question}}, then add a tip of your own. || What do the shop notes say about {{q.question}}? Give me your own advice too.
    think: I need the shop's note and then advice on it, and I have the topic {{q.query}}.
    call: search_notes(query=q.query)
    think: I have the shop's note and can write the advice myself, so I can answer.
    say: {{q.fact}} {{q.tip}}
  - |
    kind: compose
    pick c: cheeses
    user: How many months old is the {{c.name}}? Then explain ageing cheese to a six-year-old. || My little girl asks why cheese has to wait. Find the age of the {{c.name}} and explain it for her.
    think: I need the age and then an explanation, and I have the cheese {{c.name}}.
    call: get_cheese(name=c.name)
    think: I have the age and can write the explanation myself, so I can answer.
    say: The {{c.name}} is aged {{r1.aged_months}} months. For a child: "The cheese has a very long nap in a cool room, and while it sleeps, helpers too tiny to see make it tastier."
  - |
    kind: stateful
    pick g: gripes
    offer: search_notes, settle_return
    user: {{g.text}}. Can you open a return and give me the number? || {{g.text}}! I'd like to return it.
    think: I need to open a return, and I have the problem.
    call: open_return(problem=g.text)
    think: That is done, so I can answer.
    say: I am sorry about that. I opened a return for it, and its number is {{r1.id}}.
  - |
    kind: stateful
    pick a, b, c: ['sour ricotta', 'split camembert', 'short-weight gouda', 'stale crackers', 'dried-out gruyere']
    let m: choice('refund', 'voucher', 'replacement')
    user: Open returns for {{a}}, {{b}} and {{c}}, then settle the last with a {{m}}. || Three separate returns today: {{a}}, {{b}}, {{c}}. Log them and give a {{m}} for the {{c}}.
    think: I need to open three returns and then settle one, and I have the problems and the remedy {{m}}.
    call: open_return(problem=a)
    call: open_return(problem=b)
    call: open_return(problem=c)
    think: I have the return {{r3.id}} but still need to settle it.
    call: settle_return(return_id=r3.id, remedy=m)
    think: That is done, so I can answer.
    say: I opened returns for the {{a}} ({{r1.id}}), {{b}} ({{r2.id}}) and {{c}} ({{r3.id}}), and settled the {{c}} with a {{m}}.
  - |
    kind: stateful
    pick a, b: ['mouldy edam', 'leaking burrata', 'broken chutney jar', 'bitter taleggio']
    user: Log a return for {{a}} and another for {{b}}. Refund the {{a}}. || I need two returns opened, {{a}} and {{b}}, and the first one refunded.
    think: I need to open two returns and then refund one, and I have the problems.
    call: open_return(problem=a)
    call: open_return(problem=b)
    think: I have the return {{r1.id}} but still need to refund it.
    call: settle_return(return_id=r1.id, remedy='refund')
    think: That is done, so I can answer.
    say: I opened return {{r1.id}} for the {{a}} and {{r2.id}} for the {{b}}, and settled the {{a}} with a refund.
  - |
    kind: math
    pick a, b: cheeses
    user: Which is dearer, {{a.name}} or {{b.name}}, and what would a kilo of each come to altogether? || Give me the kilo prices of {{a.name}} and {{b.name}}, which is higher, and their sum.
    think: I need both kilo prices to work out the dearer cheese and the sum, and I have the cheeses {{a.name}} and {{b.name}}.
    call: get_cheese(name=a.name)
    call: get_cheese(name=b.name)
    think: The prices are {{r1.price_per_kg}} and {{r2.price_per_kg}} a kilo, so I must add them.
    calc: {{r1.price_per_kg}} + {{r2.price_per_kg}}
    think: That is the sum, and I have both prices, so I can answer.
    say: {{a.name}} is {{r1.price_per_kg}} a kilo and {{b.name}} is {{r2.price_per_kg}}, so {{a.name if a.price_per_kg is gt(b.price_per_kg) else b.name}} is dearer, and a kilo of each comes to {{r3|round(2)}}.
  - |
    kind: parallel
    pick a, b: cheeses
    offer: search_notes
    user: How long are {{a.name}} and {{b.name}} aged, and which is younger? || Ages of the {{a.name}} and the {{b.name}} please. Which had less time?
    think: I need both ages and the younger, and I have the cheeses {{a.name}} and {{b.name}}.
    call: get_cheese(name=a.name)
    call: get_cheese(name=b.name)
    think: {{min(r1.aged_months, r2.aged_months)}} is less than {{max(r1.aged_months, r2.aged_months)}}, so I can answer.
    say: {{a.name}} is aged {{r1.aged_months}} months and {{b.name}} {{r2.aged_months}}, so {{a.name if a.aged_months is lt(b.aged_months) else b.name}} is younger.
  - |
    kind: math
    pick c: cheeses
    let g: choice(150,250,350)
    offer: search_notes
    user: {{g}}g of {{c.name}} and i've a twenty on me. change?
    think: I need the kilo price to work out the change, and I have the cheese {{c.name}}.
    call: get_cheese(name=c.name)
    think: The price is {{r1.price_per_kg}} a kilo and {{g}} g is {{g/1000}} kg, so I must multiply.
    calc: {{r1.price_per_kg}} * {{g/1000}}
    think: That is the cost, but I still need the change, so I must take it from 20.
    calc: 20 - {{r2}}
    think: That is the change, so I can answer.
    say: Your change is {{'%.2f'|format(r3)}}.
  - |
    kind: math
    pick c: cheeses[:3]
    offer: search_notes
    user: Recipe wants half a kilo of {{c.name}}. How much cheaper if I use Stilton?
    think: I need both kilo prices to work out the saving, and I have the cheeses {{c.name}} and Stilton.
    call: get_cheese(name=c.name)
    call: get_cheese(name='Stilton')
    think: The prices are {{r1.price_per_kg}} and {{r2.price_per_kg}} a kilo, so I must subtract and halve for half a kilo.
    calc: ({{r1.price_per_kg}} - {{r2.price_per_kg}}) / 2
    think: That is the saving, so I can answer.
    say: Stilton would be {{'%.2f'|format(r3)}} cheaper.
  - |
    kind: math
    let g: choice(120,150,175)
    offer: get_cheese
    user: if every place at a tasting evening is taken and each guest eats {{g}} g, how many kilos do we cut?
    think: I need the number of places to work out the kilos, and I have the topic tasting.
    call: search_notes(query='tasting')
    think: There are 12 places at {{g}} g each and a kilo is 1000 g, so I must multiply and divide by 1000.
    calc: 12 * {{g}} / 1000
    think: That is the kilos, so I can answer.
    say: You need to cut {{r2}} kg.
  - |
    kind: stateful
    pick c: cheeses
    offer: open_return
    user: lady with return 2210 is happy with a voucher, sort it. she's also after the kilo price of {{c.name}}
    think: I need to settle the return and then get a price, and I have the return 2210, the remedy voucher and the cheese {{c.name}}.
    call: settle_return(return_id=2210, remedy='voucher')
    think: That is done, but I still need the price.
    call: get_cheese(name=c.name)
    think: I have the price, so I can answer.
    say: Return 2210 is settled with a voucher, and {{c.name}} is {{r2.price_per_kg}} a kilo.
  - |
    kind: stateful
    pick c: cheeses
    offer: open_return
    user: Return 2210: replace it if {{c.name}} is under 30 a kilo, otherwise money back.
    think: I need the price before I can settle return 2210, and I have the cheese {{c.name}}.
    call: get_cheese(name=c.name)
    let m: 'refund' if r1.price_per_kg > 30 else 'replacement'
    think: The price is {{r1.price_per_kg}}, {{'over' if m == 'refund' else 'under'}} 30, so I must give a {{m}}.
    call: settle_return(return_id=2210, remedy=m)
    think: That is done, so I can answer.
    say: {{c.name}} is {{r1.price_per_kg}} a kilo, so I settled return 2210 with a {{m}}.
  - |
    kind: mend
    pick c: cheeses
    offer: search_notes
    user: what milk are the {{c.name}} wedges
    think: I need the milk, and I have the cheese {{c.name}} wedges.
    wrong: get_cheese(name=c.name ~ ' wedges')
    think: {{c.name}} wedges was not found that way, so it may be just {{c.name}}.
    call: get_cheese(name=c.name)
    think: I have the milk, so I can answer.
    say: {{c.name}} is made from {{r2.milk}}'s milk.
  - |
    kind: parallel
    pick c: cheeses
    offer: open_return
    user: It's a present. How old is the {{c.name}}, and how long does gift wrapping take?
    think: I need the age and the wrapping time, and I have the cheese {{c.name}} and the topic wrapping.
    call: get_cheese(name=c.name)
    call: search_notes(query='wrapping')
    think: I have the age and the wrapping time, so I can answer.
    say: The {{c.name}} is aged {{r1.aged_months}} months, and gift wrapping takes ten minutes.
  - |
    kind: not_found
    pick c: cheeses
    pick x: ['Epoisses','Pecorino']
    offer: open_return
    user: kilo price on {{x}} and {{c.name}} pls
    think: I need both prices, and I have the cheeses {{x}} and {{c.name}}.
    call: get_cheese(name=x)
    call: get_cheese(name=c.name)
    think: {{x}} was not found, but I have {{c.name}}'s price, so I can answer.
    say: {{c.name}} is {{r2.price_per_kg}} a kilo, but I found no {{x}}.
