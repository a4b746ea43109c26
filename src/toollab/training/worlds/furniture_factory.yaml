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
    think: I need the boards per unit and the stock to work out the most units possible, and I have the product {{d.product}}.
    call: bom(product=d.product)
    think: I have the timber {{r1.timber}} but still need its stock.
    call: yard(timber=r1.timber)
    think: The yard has {{r2.boards_in_yard}} boards and a unit takes {{r1.boards}}, so I must divide.
    calc: {{r2.boards_in_yard}} / {{r1.boards}}
    think: That is the quotient, so I can answer.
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
    think: I need the cost and price to work out the profit on {{n}} units, and I have the product {{d.product}}.
    call: costing(product=d.product)
    think: The price is €{{r1.trade_price}} and the cost is €{{r1.unit_cost}}, so I must subtract and multiply by the {{n}} units.
    calc: ({{r1.trade_price}} - {{r1.unit_cost}}) * {{n}}
    think: That is the profit, so I can answer.
    say: We would make €{{r2}} on {{n}} units.
  - |
    kind: math
    pick d: designs
    let n: choice(8, 16, 28)
    user: How many hours of work is {{n}} of the {{d.product}}? || build hours for {{n}} units, {{d.product}}
    think: I need the build time to work out the build hours for {{n}} units, and I have the product {{d.product}}.
    call: bom(product=d.product)
    think: The build time is {{r1.build_minutes}} minutes and an hour is 60, so I must multiply by {{n}} units and divide by 60.
    calc: {{r1.build_minutes}} * {{n}} / 60
    think: That is the hours, so I can answer.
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
    think: I need to queue a rush run, and I have the product {{d.product}} and the quantity {{n[0]}}.
    call: queue_batch(product=d.product, units=n[0], finish='bare', rush=true)
    think: That is done, so I can answer.
    say: Rush batch {{r1.batch}} is queued for {{r1.units}} of the {{d.product}} in bare wood.
  - |
    kind: stateful
    pick d: designs
    let n: choice(250, 320, 500)
    user: start a run of {{n}} {{d.product}} || Big hotel order! Put {{n}} of the {{d.product}} into production.
    think: I need to queue the run, and I have the product {{d.product}} and the quantity {{n}}.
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
    think: I need to queue the run, and I have the product {{a.product}} and the quantity {{n}}.
    call: queue_batch(product=a.product, units=n, finish='lacquered')
    think: That is done, so I can answer.
    say: Batch {{r1.batch}} is queued for {{n}} lacquered units of the {{a.product}}.
    user: same again for the {{b.product}} || Do the same for the {{b.product}}.
    think: I need to queue another run, and I have the product {{b.product}} and the quantity {{n}}.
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
  - |
    kind: math
    pick d: designs
    offer: queue_batch
    user: if we built a dozen {{d.product}}s, how many boards of that wood would still be in the yard
    think: I need the boards per unit and the stock to work out what is left, and I have the product {{d.product}}.
    call: bom(product=d.product)
    think: I have the timber {{r1.timber}} but still need its stock.
    call: yard(timber=r1.timber)
    think: The yard has {{r2.boards_in_yard}} boards and a unit takes {{r1.boards}}, so I must take off 12 units' worth.
    calc: {{r2.boards_in_yard}} - 12 * {{r1.boards}}
    think: That is what is left, so I can answer.
    say: {{r3}} {{r1.timber}} boards would be left.
  - |
    kind: math
    pick l: lines
    offer: qc_note
    user: What percent of today's pieces on {{l.line}} passed?
    think: I need the output and rejects to work out the pass rate, and I have the line {{l.line}}.
    call: line_status(line=l.line)
    think: The output is {{r1.made_today}} and the rejects are {{r1.rejected_today}}, so I must subtract.
    calc: {{r1.made_today}} - {{r1.rejected_today}}
    think: That is the good pieces, but I still need the percentage, so I must divide by {{r1.made_today}} and multiply by 100.
    calc: {{r2}} / {{r1.made_today}} * 100
    think: That is the pass rate, so I can answer.
    say: {{r3|round|int}}% passed.
  - |
    kind: math
    pick d: designs
    offer: bom
    user: dealer has 5000 euro and takes nine {{d.product}}s. whats he got left
    think: I need the dealer price to work out the money left, and I have the product {{d.product}}.
    call: costing(product=d.product)
    think: The dealer price is €{{r1.trade_price}}, so I must multiply by 9 and take that from €5000.
    calc: 5000 - 9 * {{r1.trade_price}}
    think: That is the money left, so I can answer.
    say: He has €{{r2}} left.
  - |
    kind: stateful
    pick l: lines
    user: {{l.line}}'s rejects today were all Kumo desks. Queue that many again.
    think: I need the rejects before I can queue the run, and I have the line {{l.line}}.
    call: line_status(line=l.line)
    think: The rejects are {{r1.rejected_today}}, so I must queue that many of the Kumo desk.
    call: queue_batch(product='Kumo desk', units=r1.rejected_today)
    think: That is done, so I can answer.
    say: Batch {{r2.batch}} is queued for {{r2.units}} Kumo desks.
  - |
    kind: stateful
    pick d: designs
    let n: rand(10, 40)
    offer: line_status
    user: the cafe said yes to {{n}} {{d.product}}s so get them going. which line will that land on?
    think: I need to queue the run and then find its line, and I have the product {{d.product}} and the quantity {{n}}.
    call: queue_batch(product=d.product, units=n)
    think: That is done, but I still need the line.
    call: bom(product=d.product)
    think: I have the line, so I can answer.
    say: Batch {{r1.batch}} is queued and will be built on {{r2.line}}.
  - |
    kind: mend
    pick d: designs
    user: {{d.product}} foreman?
    think: I need the foreman, and I have the line {{d.product}}.
    wrong: line_status(line=d.product)
    think: {{d.product}} was not found that way, so it may be a product.
    call: bom(product=d.product)
    think: I have the line {{r2.line}} but still need its foreman.
    call: line_status(line=r2.line)
    think: I have the foreman, so I can answer.
    say: {{r3.foreman}} runs {{r2.line}}, which builds it.
  - |
    kind: chain
    pick d: designs
    user: On the line that builds the {{d.product}}, who's in charge and what did the inspector moan about?
    think: I need its line's foreman and defect, and I have the product {{d.product}}.
    call: bom(product=d.product)
    think: I have the line {{r1.line}} but still need its foreman and defect.
    call: line_status(line=r1.line)
    call: qc_note(line=r1.line)
    think: I have the foreman and the defect, so I can answer.
    say: {{r2.foreman}} runs {{r1.line}}, where the inspector noted {{find(lines, line=r1.line).flaw}}.
  - |
    kind: ask
    pick d: designs
    offer: queue_batch, bom
    user: another run of the {{d.product}} please, the hotel opens in 6 weeks
    think: I need to queue the run, and I have the product {{d.product}} but no quantity, so I must ask.
    say: How many units should I queue?
