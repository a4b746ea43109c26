own_arithmetic: true
tables:
  goods:
    - [item, price, stock]
    - [stapler, 7, 43]
    - [ruler, 2, 118]
    - [backpack, 34, 16]
    - [desk lamp, 23, 9]
    - [sketchpad, 6, 71]
    - [fountain pen, 19, 27]
    - [globe, 41, 5]
tools:
  calculator:
    doc: Basic calculator.
    params: {operation: add/subtract/multiply/divide, a: float, b: float}
    returns: |
      round(a + b, 6) if operation == 'add' else round(a - b, 6) if operation == 'subtract' else round(a * b, 6) if operation == 'multiply' else fail('cannot divide by zero') if b == 0 else (a // b if a % b == 0 else round(a / b, 4))
  get_price:
    doc: price of an item in dollars
    params: {item: str}
    returns: find(goods, item=item).price
  get_stock:
    params: {item: str}
    returns: find(goods, item=item).stock
scripts:
  - |
    kind: math
    pick g: goods
    let n: rand(3, 25)
    user: how much for {{n}} {{g.item}}s || Class 4B needs {{n}} {{g.item}}s. What will that cost?
    think: I need the price to work out the total cost, and I have the item {{g.item}}.
    call: get_price(item=g.item)
    think: The price is ${{r1}} each, so I must multiply by the {{n}} wanted.
    call: calculator(operation='multiply', a=r1, b=n)
    think: That is the total, so I can answer.
    say: {{n}} {{g.item}}s cost ${{r2}}.
  - |
    kind: math
    pick a, b: goods
    user: A {{a.item}} and a {{b.item}}, what's the total? || {{a.item}} + {{b.item}} cost together
    think: I need both prices to work out the total cost, and I have the items {{a.item}} and {{b.item}}.
    call: get_price(item=a.item)
    call: get_price(item=b.item)
    think: The prices are ${{r1}} and ${{r2}}, so I must add them.
    call: calculator(operation='add', a=r1, b=r2)
    think: That is the sum, so I can answer.
    say: Together they cost ${{r3}}.
  - |
    kind: chain
    pick g: goods
    let n: rand(2, 4)
    user: I have $200. What's left after buying {{n}} {{g.item}}s? || change from $200 on {{n}} {{g.item}}s
    think: I need the price to work out the money left, and I have the item {{g.item}}.
    call: get_price(item=g.item)
    think: The price is ${{r1}} each, so I must multiply by the {{n}} bought.
    call: calculator(operation='multiply', a=r1, b=n)
    think: That is the cost, but I still need the money left, so I must take it from the $200.
    call: calculator(operation='subtract', a=200, b=r2)
    think: That is the change, so I can answer.
    say: You'll have ${{r3}} left.
  - |
    kind: chain
    pick g: goods
    user: What are all the {{g.item}}s we have in stock worth? || total value of {{g.item}} inventory
    think: I need the price and stock to work out the stock's value, and I have the item {{g.item}}.
    call: get_price(item=g.item)
    call: get_stock(item=g.item)
    think: The price is ${{r1}} and the stock is {{r2}}, so I must multiply.
    call: calculator(operation='multiply', a=r1, b=r2)
    think: That is the value, so I can answer.
    say: The {{r2}} {{g.item}}s in stock are worth ${{r3}}.
  - |
    kind: parallel
    pick a, b: goods
    user: Which is cheaper, a {{a.item}} or a {{b.item}}? || {{a.item}} vs {{b.item}}, which costs less
    think: I need the cheaper one, and I have the items {{a.item}} and {{b.item}}.
    call: get_price(item=a.item)
    call: get_price(item=b.item)
    think: {{min(r1, r2)}} is less than {{max(r1, r2)}}, so I can answer.
    say: The {{a.item if r1 < r2 else b.item}} is cheaper, at ${{min(r1, r2)}} against ${{max(r1, r2)}}.
  - |
    kind: single
    let b: rand(7, 48)
    let a: b * rand(12, 90)
    user: what is {{a}} over {{b}} || ¿{{a}} ÷ {{b}}?
    think: I need the quotient, so I must divide {{a}} by {{b}}.
    call: calculator(operation='divide', a=a, b=b)
    think: That is the quotient, so I can answer.
    say: {{a}} ÷ {{b}} = {{r1}}.
  - |
    kind: parallel
    let a: rand(13, 99)
    let b: rand(13, 99)
    let c: rand(500, 999)
    let d: rand(101, 480)
    user: Homework: a) {{a}} x {{b}} b) {{c}} - {{d}} || I need {{a}} times {{b}}, and separately {{c}} minus {{d}}.
    think: I need the product and the difference, so I must multiply {{a}} by {{b}} and take {{d}} from {{c}}.
    call: calculator(operation='multiply', a=a, b=b)
    call: calculator(operation='subtract', a=c, b=d)
    think: I have both results, so I can answer.
    say: {{a}} × {{b}} is {{r1}}, and {{c}} - {{d}} is {{r2}}.
  - |
    kind: not_found
    pick x: ['easel', 'protractor', 'whiteboard', 'clipboard']
    let n: rand(2, 9)
    user: What would {{n}} {{x}}s cost? || price for {{n}} {{x}}s
    think: I need the price to work out the total cost, and I have the item {{x}}.
    call: get_price(item=x)
    think: The {{x}} was not found, so I must say so.
    say: I couldn't find a price for the {{x}}, so I can't give you a total.
  - |
    kind: follow_up
    pick g: goods
    let n: rand(12, 60)
    user: how many {{g.item}}s are left || What's the {{g.item}} stock?
    think: I need the stock, and I have the item {{g.item}}.
    call: get_stock(item=g.item)
    think: I have the stock, so I can answer.
    say: There are {{r1}} {{g.item}}s in stock.
    user: and if {{n}} more arrive? || What would it be after a delivery of {{n}}?
    think: I need the new total, so I must add the {{n}} arriving to the stock of {{r1}}.
    call: calculator(operation='add', a=r1, b=n)
    think: That is the total, so I can answer.
    say: You would have {{r2}}.
  - |
    kind: no_fit
    pick g: goods
    offer: get_price, get_stock
    user: Order a {{g.item}} to my house. || ship me one {{g.item}}
    think: I need to place an order, but no tool fits.
    say: I can't place orders or arrange delivery.
  - |
    kind: rule
    pick g: goods
    system: Réponds toujours en français.
    user: How much is a {{g.item}}? || {{g.item}} price
    think: I need the price, and I have the item {{g.item}}.
    call: get_price(item=g.item)
    think: I have the price, so I can answer.
    say: Cet article coûte {{r1}} dollars.
  - |
    kind: math
    pick g: goods
    offer: get_stock
    user: four of us are going in on a dozen {{g.item}}s. what's my bit?
    think: I need the price to work out each share, and I have the item {{g.item}}.
    call: get_price(item=g.item)
    think: The price is ${{r1}} and a dozen is 12, so I must multiply.
    call: calculator(operation='multiply', a=r1, b=12)
    think: That is the cost, but I still need each share, so I must divide by the 4 people.
    call: calculator(operation='divide', a=r2, b=4)
    think: That is each share, so I can answer.
    say: Your share is ${{r3}}.
  - |
    kind: math
    let n: rand(11, 29)
    offer: get_stock
    user: Year 6 needs {{n}} prizes. How much do we save with sketchpads rather than fountain pens?
    think: I need both prices to work out the saving, and I have the items sketchpad and fountain pen.
    call: get_price(item='sketchpad')
    call: get_price(item='fountain pen')
    think: The prices are ${{r1}} and ${{r2}}, so I must subtract.
    call: calculator(operation='subtract', a=r2, b=r1)
    think: That is the saving on one, but I still need the total, so I must multiply by {{n}}.
    call: calculator(operation='multiply', a=r3, b=n)
    think: That is the saving, so I can answer.
    say: You save ${{r4}}.
  - |
    kind: math
    pick g: goods
    offer: get_price
    user: the {{g.item}} shelf holds 150. room for how many more?
    think: I need the stock to work out the room left, and I have the item {{g.item}}.
    call: get_stock(item=g.item)
    think: The stock is {{r1}} and the shelf holds 150, so I must subtract.
    call: calculator(operation='subtract', a=150, b=r1)
    think: That is the room left, so I can answer.
    say: There is room for {{r2}} more.
  - |
    kind: chain
    user: backpack or globe, whichever's cheaper: what is it and how many have we got
    think: I need the cheaper item's price and its stock, and I have the items backpack and globe.
    call: get_price(item='backpack')
    call: get_price(item='globe')
    think: {{r1}} is less than {{r2}}, so I have the item backpack but still need its stock.
    call: get_stock(item='backpack')
    think: I have the price and the stock, so I can answer.
    say: The backpack is cheaper at ${{r1}}, and {{r3}} are in stock.
  - |
    kind: not_found
    pick g: goods
    user: price of a compass and of a {{g.item}} pls
    think: I need both prices, and I have the items compass and {{g.item}}.
    call: get_price(item='compass')
    call: get_price(item=g.item)
    think: The compass was not found, but I have the {{g.item}}'s price, so I can answer.
    say: I found no compass, but a {{g.item}} costs ${{r2}}.
