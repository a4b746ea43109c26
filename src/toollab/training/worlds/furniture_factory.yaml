tables:
  designs:
    - [product, timber, boards, screws, build_minutes, unit_cost, trade_price, line]
    - [Oslo table, oak, 6, 24, 90, 148, 265, Line A]
    - [Wren stool, ash, 2, 8, 30, 21, 44, Line B]
    - [Tavira wardrobe, pine, 14, 62, 150, 196, 380, Line C]
    - [Kumo desk, walnut, 5, 18, 75, 173, 310, Line A]
  stock:
    - [timber, boards_in_yard, boards_on_order, sawmill]
    - [oak, 420, 150, Greaves & Son]
    - [ash, 96, 300, Scierie Morel]
    - [pine, 700, 80, Norrskog]
    - [walnut, 135, 40, Legnami Riva]
  lines:
    - [line, foreman, state, made_today, rejected_today, qc_note, flaw]
    - [Line A, Goran Petrović, running, 40, 2, Several tops show glue marks. The clamps need cleaning. Joints are tight., glue marks on several tops]
    - [Line B, Akosua Boateng, running, 125, 10, Some legs are uneven. The jig has slipped. The finish is very good., uneven legs from a slipped jig]
    - [Line C, Seo-yeon Park, running, 25, 3, Door hinges are sitting too low. The drill guide is worn. Panels are square., door hinges sitting too low]
tools:
  bom:
    doc: Bill of materials, build time and assembly line for one unit of a product.
    params: {product: str}
    returns: only(find(designs, product=product), 'product', 'timber', 'boards', 'screws', 'build_minutes', 'line')
  costing:
    doc: What one unit costs to make and what dealers pay, in euros.
    params: {product: str}
    returns: only(find(designs, product=product), 'product', 'unit_cost', 'trade_price')
  yard:
    doc: Timber stock.
    params: {timber: oak/ash/pine/walnut}
    returns: find(stock, timber=timber)
  line_status:
    params:
      line: str | Such as Line A
    returns: only(find(lines, line=line), 'line', 'foreman', 'state', 'made_today', 'rejected_today')
  qc_note:
    doc: The inspector's remarks on a line.
    params: {line: str}
    returns: find(lines, line=line).qc_note
  queue_batch:
    doc: Queue a production run.
    changes: true
    params:
      product: str
      units: int
      finish: oiled/lacquered/bare = oiled
      rush: bool = false
    returns: |
      {'batch': 'B-' ~ rand(300, 899), 'product': find(designs, product=product).product, 'units': units, 'finish': finish} if units <= 200 else fail('Runs over 200 units need sign-off from the plant manager.')
scripts:
  - |
    kind: chain
    pick d: designs
    user: who's foreman where the {{d.product}} gets built || I've a question about the {{d.product}}. Who runs the line that makes it?
    think: I need the foreman of its line, and I have the product {{d.product}}.
    call: bom(product=d.product)
    think: I have the line {{r1.line}} but still need its foreman.
    call: line_status(line=r1.line)
    think: I have the foreman, so I can answer.
    say: {{r2.foreman}} runs {{r2.line}}, where the {{d.product}} is built.
  - |
    kind: chain
    pick d: designs
    user: Which sawmill does the wood for the {{d.product}} come from? || {{d.product}} timber supplier?
    think: I need the sawmill for its timber, and I have the product {{d.product}}.
    call: bom(product=d.product)
    think: I have the timber {{r1.timber}} but still need its sawmill.
    call: yard(timber=r1.timber)
    think: I have the sawmill, so I can answer.
    say: The {{r1.timber}} for the {{d.product}} comes from {{r2.sawmill}}.
  - |
    kind: chain
    pick d: designs
    offer: queue_batch
    user: how many of the {{d.product}} could we make from the wood in the yard || With only the boards we have now, what's the most {{d.product}} units we could build?
    think: I need the most units the wood in stock allows, and I have the product {{d.product}}.
    call: bom(product=d.product)
    think: I have the timber {{r1.timber}} but still need its stock.
    call: yard(timber=r1.timber)
    think: I have both counts but still need the quotient.
    calc: {{r2.boards_in_yard}} / {{r1.boards}}
    think: I have the quotient, so I can answer.
    say: The {{r2.boards_in_yard}} {{r1.timber}} boards in the yard would make {{r3|int}} units.
  - |
    kind: chain
    pick d: designs
    user: rejects today on the line that builds the {{d.product}} || How many pieces has the {{d.product}}'s line scrapped today?
    think: I need today's rejects on its line, and I have the product {{d.product}}.
    call: bom(product=d.product)
    think: I have the line {{r1.line}} but still need its rejects.
    call: line_status(line=r1.line)
    think: I have the rejects, so I can answer.
    say: {{r2.line}} has had {{r2.rejected_today}} rejects today.
  - |
    kind: math
    pick d: designs
    let n: choice(12, 20, 36, 48)
    user: profit on {{n}} x {{d.product}} || A dealer is asking about {{n}} of the {{d.product}}. What would we make after costs?
    think: I need the profit on {{n}} units, and I have the product {{d.product}}.
    call: costing(product=d.product)
    think: I have the cost and price but still need the profit.
    calc: ({{r1.trade_price}} - {{r1.unit_cost}}) * {{n}}
    think: I have the profit, so I can answer.
    say: We would make €{{r2}} on {{n}} units.
  - |
    kind: math
    pick d: designs
    let n: choice(8, 16, 28)
    user: How many hours of work is {{n}} of the {{d.product}}? || build hours for {{n}} units, {{d.product}}
    think: I need the build hours for {{n}} units, and I have the product {{d.product}}.
    call: bom(product=d.product)
    think: I have the minutes each but still need the total hours.
    calc: {{r1.build_minutes}} * {{n}} / 60
    think: I have the hours, so I can answer.
    say: Building {{n}} takes {{r2|int}} hours.
  - |
    kind: single
    pick t: stock
    user: how much {{t.timber}} is on its way || How many {{t.timber}} boards have we ordered but not yet received?
    think: I need the boards on order, and I have the timber {{t.timber}}.
    call: yard(timber=t.timber)
    think: I have the figure, so I can answer.
    say: {{r1.boards_on_order}} {{t.timber}} boards are on order.
  - |
    kind: parallel
    user: output today for lines A, B and C || How many pieces have Line A, Line B and Line C each made today?
    think: I need today's output, and I have the three lines.
    call: line_status(line='Line A')
    call: line_status(line='Line B')
    call: line_status(line='Line C')
    think: I have all three, so I can answer.
    say: Line A has made {{r1.made_today}} pieces, Line B {{r2.made_today}} and Line C {{r3.made_today}}.
  - |
    kind: parallel
    pick a, b: designs
    user: screws in a {{a.product}}, and dealer price of the {{b.product}} || How many screws go into one {{a.product}}? Separately, what do dealers pay for a {{b.product}}?
    think: I need the screw count and the dealer price, and I have the products {{a.product}} and {{b.product}}.
    call: bom(product=a.product)
    call: costing(product=b.product)
    think: I have both, so I can answer.
    say: The {{a.product}} takes {{r1.screws}} screws, and dealers pay €{{r2.trade_price}} for the {{b.product}}.
  - |
    kind: stateful
    pick d: designs
    pick n: [[12, 'a dozen'], [24, 'two dozen'], [15, 'fifteen']]
    user: Queue {{n[1]}} of the {{d.product}}, no finish at all, and it's urgent. || rush job: {{n[1]}} {{d.product}}, unfinished wood
    think: I need to queue a rush run, and I have the product {{d.product}} and the quantity.
    call: queue_batch(product=d.product, units=n[0], finish='bare', rush=true)
    think: That is done, so I can answer.
    say: Rush batch {{r1.batch}} is queued for {{r1.units}} of the {{d.product}} in bare wood.
  - |
    kind: stateful
    pick d: designs
    let n: choice(250, 320, 500)
    user: start a run of {{n}} {{d.product}} || Big hotel order! Put {{n}} of the {{d.product}} into production.
    think: I need to queue the run, and I have the product {{d.product}} and the quantity.
    wrong: queue_batch(product=d.product, units=n)
    think: That was refused, so I must say so.
    say: The run wasn't queued, because more than 200 units need the plant manager's sign-off.
  - |
    kind: text
    pick l: lines
    offer: queue_batch
    user: what's QC unhappy about on {{l.line}} || Which defect did the inspector note on {{l.line}}?
    think: I need the defect the inspector noted, and I have the line {{l.line}}.
    call: qc_note(line=l.line)
    think: I have the remarks, so I can answer.
    say: The inspector noted {{l.flaw}}.
  - |
    kind: follow_up
    pick a, b: designs
    let n: rand(5, 25)
    user: queue {{n}} of the {{a.product}}, lacquered || Please schedule {{n}} lacquered units of the {{a.product}}.
    think: I need to queue the run, and I have the product {{a.product}} and the quantity.
    call: queue_batch(product=a.product, units=n, finish='lacquered')
    think: That is done, so I can answer.
    say: Batch {{r1.batch}} is queued for {{n}} lacquered units of the {{a.product}}.
    user: same again for the {{b.product}} || Do the same for the {{b.product}}.
    think: I need to queue another run, and I have the product {{b.product}} and the quantity.
    call: queue_batch(product=b.product, units=n, finish='lacquered')
    think: That is done, so I can answer.
    say: Batch {{r2.batch}} is queued for {{n}} lacquered units of the {{b.product}}.
    user: what was the first batch number || Remind me of the first one's number?
    think: I have the number already, so I can answer.
    say: The {{a.product}} batch is {{r1.batch}}.
  - |
    kind: rule
    pick d: designs
    offer: costing
    system: You talk to dealers. You may give trade prices, but never reveal what anything costs us to make.
    user: what do i pay for the {{d.product}}, and what does it cost you to build || Give me the trade price of the {{d.product}} and your own production cost.
    think: I need only the trade price, and I have the product {{d.product}}.
    call: costing(product=d.product)
    think: I have the price, so I can answer.
    say: The trade price of the {{d.product}} is €{{r1.trade_price}}. I can't share our production cost.
