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
    think: I need the total cost, and I have the item {{g.item}}.
    call: get_price(item=g.item)
    think: I have the price but still need the total.
    call: calculator(operation='multiply', a=r1, b=n)
    think: I have the total, so I can answer.
    say: {{n}} {{g.item}}s cost ${{r2}}.
  - |
    kind: math
    pick a, b: goods
    user: A {{a.item}} and a {{b.item}}, what's the total? || {{a.item}} + {{b.item}} cost together
    think: I need the total cost, and I have the items {{a.item}} and {{b.item}}.
    call: get_price(item=a.item)
    call: get_price(item=b.item)
    think: I have both prices but still need their sum.
    call: calculator(operation='add', a=r1, b=r2)
    think: I have the sum, so I can answer.
    say: Together they cost ${{r3}}.
  - |
    kind: chain
    pick g: goods
    let n: rand(2, 4)
    user: I have $200. What's left after buying {{n}} {{g.item}}s? || change from $200 on {{n}} {{g.item}}s
    think: I need the money left, and I have the item {{g.item}}.
    call: get_price(item=g.item)
    think: I have the price but still need the cost and the money left.
    call: calculator(operation='multiply', a=r1, b=n)
    think: I have the cost but still need the money left.
    call: calculator(operation='subtract', a=200, b=r2)
    think: I have the change, so I can answer.
    say: You'll have ${{r3}} left.
  - |
    kind: chain
    pick g: goods
    user: What are all the {{g.item}}s we have in stock worth? || total value of {{g.item}} inventory
    think: I need the stock's value, and I have the item {{g.item}}.
    call: get_price(item=g.item)
    call: get_stock(item=g.item)
    think: I have the price and stock but still need their product.
    call: calculator(operation='multiply', a=r1, b=r2)
    think: I have the value, so I can answer.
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
    think: I need the quotient, and I have the figures.
    call: calculator(operation='divide', a=a, b=b)
    think: I have the quotient, so I can answer.
    say: {{a}} ÷ {{b}} = {{r1}}.
  - |
    kind: parallel
    let a: rand(13, 99)
    let b: rand(13, 99)
    let c: rand(500, 999)
    let d: rand(101, 480)
    user: Homework: a) {{a}} x {{b}} b) {{c}} - {{d}} || I need {{a}} times {{b}}, and separately {{c}} minus {{d}}.
    think: I need the product and the difference, and I have the figures.
    call: calculator(operation='multiply', a=a, b=b)
    call: calculator(operation='subtract', a=c, b=d)
    think: I have both results, so I can answer.
    say: {{a}} × {{b}} is {{r1}}, and {{c}} - {{d}} is {{r2}}.
  - |
    kind: not_found
    pick x: ['easel', 'protractor', 'whiteboard', 'clipboard']
    let n: rand(2, 9)
    user: What would {{n}} {{x}}s cost? || price for {{n}} {{x}}s
    think: I need the total cost, and I have the item {{x}}.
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
    think: I need the new total, and I have the figures.
    call: calculator(operation='add', a=r1, b=n)
    think: I have the total, so I can answer.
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
