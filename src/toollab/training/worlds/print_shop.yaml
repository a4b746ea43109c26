tables:
  orders:
    - [id, client, product, copies, pages, paper, press, brief]
    - [7301, Café Azul, menus, 150, 4, linen, Gutenberg, Please match our tiles. The main colour should be cobalt. Round the corners if you can.]
    - [7315, Okoro Dental, leaflets, 2000, 2, gloss, Speedy, Keep it friendly. The main colour should be mint. The logo goes top left.]
    - [7322, Hill Street Choir, programmes, 300, 12, recycled, Speedy, Many readers are elderly. The main colour should be burgundy. Use large type.]
    - [7348, Båtsman Tiles, catalogues, 500, 24, gloss, Big Blue, This is our anniversary issue. The main colour should be ochre. Staple the spine.]
  papers:
    - [name, gsm, cents_per_page, reams, mill]
    - [linen, 250, 18, 6, Fabriano]
    - [gloss, 130, 7, 44, Lessebo]
    - [recycled, 90, 4, 27, Frogmore]
  presses:
    - [name, operator, mono_ppm, colour_ppm, max_size]
    - [Gutenberg, Alma Reyes, 40, 20, A3]
    - [Speedy, Niko Laine, 160, 100, A4]
    - [Big Blue, Sade Coker, 120, 80, A1]
tools:
  order_by_number:
    doc: One print order. Pages are per copy.
    params: {number: int}
    returns: only(find(orders, id=number), 'id', 'client', 'product', 'copies', 'pages', 'paper', 'press')
  orders_on_press:
    doc: Order numbers queued on a press.
    params: {press: str}
    returns: where(orders, press=find(presses, name=press).name)|map(attribute='id')|list
  paper_spec:
    doc: Weight, price and stock of a paper.
    params: {paper: str}
    returns: find(papers, name=paper)
  press_spec:
    doc: Operator, speeds in pages per minute, and largest sheet of a press.
    params: {press: str}
    returns: find(presses, name=press)
  client_brief:
    doc: The client's own words about an order.
    params: {number: int}
    returns: only(find(orders, id=number), 'client', 'brief')
  quick_print:
    doc: Print a file on the counter machine.
    changes: true
    params: {file: str, copies: int = 1, size: A3/A4/A5 = A4, colour: bool = false, duplex: bool = false}
    returns: |
      {'tray': rand(1, 6), 'file': file, 'copies': copies} if '.' in file else fail('Give the file name with its .pdf ending')
  change_copies:
    doc: Set the number of copies of an order.
    changes: true
    params: {number: int, copies: int}
    returns: only(update(find(orders, id=number), copies=copies), 'id', 'product', 'copies')
scripts:
  - |
    kind: single
    pick p: presses
    user: how fast is {{p.name}} in black and white || B&W speed of the {{p.name}} press?
    think: I need the black and white speed, and I have the press {{p.name}}.
    call: press_spec(press=p.name)
    think: I have the speed, so I can answer.
    say: {{p.name}} prints {{r1.mono_ppm}} pages a minute in black and white.
  - |
    kind: single
    pick o: orders
    user: whose is order {{o.id}} || There's a box marked {{o.id}} by door 2. Who is it for?
    think: I need the client, and I have the order {{o.id}}.
    call: order_by_number(number=o.id)
    think: I have the client, so I can answer.
    say: Order {{o.id}} is for {{r1.client}}.
  - |
    kind: parallel
    pick a, b: papers
    user: Which is heavier stock, {{a.name}} or {{b.name}}? || {{a.name}} vs {{b.name}} paper, higher gsm?
    think: I need the heavier paper, and I have the papers {{a.name}} and {{b.name}}.
    call: paper_spec(paper=a.name)
    call: paper_spec(paper=b.name)
    let w: [r1, r2]|sort(attribute='gsm')|list
    think: {{w[1].gsm}} is more than {{w[0].gsm}}, so I can answer.
    say: The {{w[1].name}} is heavier, at {{w[1].gsm}} gsm against {{w[0].gsm}}.
  - |
    kind: parallel
    pick a, b: ['poster.pdf', 'rota.pdf', 'cv_final.pdf', 'map.pdf']
    let n: rand(3, 30)
    user: print {{n}} of {{a}}, and one {{b}} in A3 || I need {{a}} {{n}} times and a single A3 copy of {{b}}.
    think: I need to print both files, and I have the files {{a}} and {{b}}.
    call: quick_print(file=a, copies=n)
    call: quick_print(file=b, size='A3')
    think: That is done, so I can answer.
    say: The {{n}} copies of {{a}} are in tray {{r1.tray}}, and the A3 copy of {{b}} is in tray {{r2.tray}}.
  - |
    kind: chain
    pick o: orders
    user: Who'll be printing {{o.id}}? || operator for order {{o.id}}
    think: I need the operator of the order's press, and I have the order {{o.id}}.
    call: order_by_number(number=o.id)
    think: I have the press {{r1.press}} but still need its operator.
    call: press_spec(press=r1.press)
    think: I have the operator, so I can answer.
    say: {{r2.operator}} will print it on {{r1.press}}.
  - |
    kind: chain
    user: Speedy has jammed. Which clients are affected? || clients with jobs queued on Speedy
    think: I need the affected clients, and I have the press Speedy.
    call: orders_on_press(press='Speedy')
    think: I have the orders {{r1[0]}} and {{r1[1]}} but still need their clients.
    call: order_by_number(number=r1[0])
    call: order_by_number(number=r1[1])
    think: I have both clients, so I can answer.
    say: {{r2.client}} and {{r3.client}} have jobs on Speedy.
  - |
    kind: chain
    let p: choice('Gutenberg', 'Big Blue')
    user: How many reams do we have of the paper for the job on {{p}}? || stock of whatever paper {{p}}'s queued order uses
    think: I need the stock of the job's paper, and I have the press {{p}}.
    call: orders_on_press(press=p)
    think: I have the order {{r1[0]}} but still need its paper's stock.
    call: order_by_number(number=r1[0])
    think: I have the paper {{r2.paper}} but still need its stock.
    call: paper_spec(paper=r2.paper)
    think: I have the stock, so I can answer.
    say: Order {{r2.id}} uses {{r2.paper}}, and there are {{r3.reams}} reams of it.
  - |
    kind: math
    pick o: orders
    user: total pages in {{o.id}} || Across all copies, how many pages is order {{o.id}}?
    think: I need the copies and pages to work out the total pages, and I have the order {{o.id}}.
    call: order_by_number(number=o.id)
    think: The order is {{r1.copies}} copies of {{r1.pages}} pages, so I must multiply.
    calc: {{r1.copies}} * {{r1.pages}}
    think: That is the total, so I can answer.
    say: Order {{o.id}} has {{r2}} pages in all.
  - |
    kind: math
    pick o: orders
    user: How many minutes will {{o.id}} take in colour? || colour run time, order {{o.id}}
    think: I need the copies, pages and press speed to work out the printing time in colour, and I have the order {{o.id}}.
    call: order_by_number(number=o.id)
    think: I have the press {{r1.press}} but still need its colour speed.
    call: press_spec(press=r1.press)
    think: The order is {{r1.copies}} copies of {{r1.pages}} pages at {{r2.colour_ppm}} pages a minute, so I must multiply and divide by the speed.
    calc: {{r1.copies}} * {{r1.pages}} / {{r2.colour_ppm}}
    think: That is the time, so I can answer.
    say: Order {{o.id}} will take {{r3}} minutes in colour.
  - |
    kind: math
    pick p: papers
    let n: rand(11, 90) * 10
    user: {{n}} pages on {{p.name}}, in dollars and cents? || What's the dollar price for {{n}} pages of {{p.name}}, to two decimals?
    think: I need the page price to work out the cost of {{n}} pages, and I have the paper {{p.name}}.
    call: paper_spec(paper=p.name)
    think: The price is {{r1.cents_per_page}} cents a page and a dollar is 100, so I must multiply by {{n}} and divide by 100.
    calc: {{n}} * {{r1.cents_per_page}} / 100
    think: That is the total, so I can answer.
    say: {{n}} pages on {{p.name}} cost ${{'%.2f'|format(r2)}}.
  - |
    kind: stateful
    let f: choice('flyer.pdf', 'invite_v2.pdf', 'handout.pdf')
    user: A dozen of {{f}}, full colour, printed on both sides. || print {{f}} x12 colour double sided
    think: I need to print the copies, and I have the file {{f}} and the count 12.
    call: quick_print(file=f, copies=12, colour=true, duplex=true)
    think: That is done, so I can answer.
    say: Your 12 double-sided colour copies of {{f}} are in tray {{r1.tray}}.
  - |
    kind: stateful
    pick o: orders
    let n: o.copies + choice(50, 100, 250)
    user: make {{o.id}} {{n}} copies instead of {{o.copies}} || The client rang: order {{o.id}} should be {{n}} copies.
    think: I need to change the copies, and I have the order {{o.id}} and the count {{n}}.
    call: change_copies(number=o.id, copies=n)
    think: That is done, so I can answer.
    say: Order {{o.id}} is now for {{r1.copies}} {{r1.product}}.
  - |
    kind: text
    pick o: orders
    offer: change_copies
    user: What colour did the client want on {{o.id}}? || {{o.id}} brief, main colour?
    think: I need the colour in the client's brief, and I have the order {{o.id}}.
    call: client_brief(number=o.id)
    think: I have the brief, so I can answer.
    say: {{r1.client}} wants {{o.brief.split('should be ')[1].split('.')[0]}} as the main colour.
  - |
    kind: mend
    let f: choice('agenda', 'tickets', 'lease_scan')
    let n: rand(2, 15)
    user: print {{n}} copies of the file {{f}} || Run off {{n}} of "{{f}}" for me.
    think: I need to print the copies, and I have the file {{f}}.
    wrong: quick_print(file=f, copies=n)
    think: That failed, so I need to add the file ending.
    call: quick_print(file=f ~ '.pdf', copies=n)
    think: That is done, so I can answer.
    say: I printed {{n}} copies of {{f}}.pdf.
  - |
    kind: math
    let n: choice(350, 600, 1200)
    user: dollars saved doing {{n}} pages on recycled instead of linen? its for a wedding
    think: I need both page prices to work out the saving, and I have the papers recycled and linen.
    call: paper_spec(paper='recycled')
    call: paper_spec(paper='linen')
    think: The prices are {{r1.cents_per_page}} and {{r2.cents_per_page}} cents a page, so I must subtract and multiply by {{n}} pages.
    calc: ({{r2.cents_per_page}} - {{r1.cents_per_page}}) * {{n}}
    think: That is the saving in cents, but I still need dollars, so I must divide by 100.
    calc: {{r3}} / 100
    think: That is the saving, so I can answer.
    say: You save ${{'%.2f'|format(r4)}}.
  - |
    kind: math
    pick p: presses
    user: We shut in three quarters of an hour. How many colour pages can {{p.name}} get through?
    think: I need the colour speed to work out the pages, and I have the press {{p.name}}.
    call: press_spec(press=p.name)
    think: The speed is {{r1.colour_ppm}} pages a minute and the time is 45 minutes, so I must multiply.
    calc: {{r1.colour_ppm}} * 45
    think: That is the pages, so I can answer.
    say: It can print {{r2}} colour pages.
  - |
    kind: math
    pick p: papers
    user: reams are 500 sheets. sheets of {{p.name}} left once i use 1750?
    think: I need the stock to work out the sheets left, and I have the paper {{p.name}}.
    call: paper_spec(paper=p.name)
    think: The stock is {{r1.reams}} reams of 500 sheets, so I must multiply and take off the 1750 used.
    calc: {{r1.reams}} * 500 - 1750
    think: That is the sheets left, so I can answer.
    say: {{r2}} sheets will be left.
  - |
    kind: stateful
    pick o: orders
    let n: choice(40, 75, 120)
    user: {{o.id}} wants {{n}} extra copies on top
    think: I need the current copies before I can add {{n}}, and I have the order {{o.id}}.
    call: order_by_number(number=o.id)
    think: The order is {{r1.copies}} copies, so I must add the {{n}} extra.
    calc: {{r1.copies}} + {{n}}
    think: The new count is {{r2}}, so I must set the order to that.
    call: change_copies(number=o.id, copies=o.copies + n)
    think: That is done, so I can answer.
    say: Order {{o.id}} is now for {{r3.copies}} copies.
  - |
    kind: stateful
    pick o: orders
    offer: orders_on_press
    user: Order {{o.id}} is 850 copies now, fix it. Which press is it on?
    think: I need to change the copies and then find the press, and I have the order {{o.id}} and the count 850.
    call: change_copies(number=o.id, copies=850)
    think: That is done, but I still need the press.
    call: order_by_number(number=o.id)
    think: I have the press, so I can answer.
    say: Order {{o.id}} is now 850 copies, on {{r2.press}}.
  - |
    kind: mend
    pick p: presses
    user: biggest sheet for {{p.name}}?
    think: I need the largest sheet, and I have the paper {{p.name}}.
    wrong: paper_spec(paper=p.name)
    think: {{p.name}} was not found that way, so it may be a press.
    call: press_spec(press=p.name)
    think: I have the size, so I can answer.
    say: {{p.name}} takes sheets up to {{r2.max_size}}.
  - |
    kind: chain
    pick o: orders
    user: what mill makes the paper for {{o.id}}, and what colour did the client ask for
    think: I need the paper's mill and the client's colour, and I have the order {{o.id}}.
    call: order_by_number(number=o.id)
    call: client_brief(number=o.id)
    think: I have the colour and the paper {{r1.paper}} but still need its mill.
    call: paper_spec(paper=r1.paper)
    think: I have the mill and the colour, so I can answer.
    say: The {{r1.paper}} is from {{r3.mill}}, and the client wants {{o.brief.split('should be ')[1].split('.')[0]}}.
  - |
    kind: no_tool
    offer: quick_print, paper_spec
    user: what's the K in CMYK
    think: I need the meaning of the K in CMYK, which takes no tool.
    say: It stands for key, the black ink.
