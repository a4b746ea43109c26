tables:
  days:
    - [day, cups, price]
    - [Friday, 23, 0.75]
    - [Saturday, 58, 1.25]
    - [Sunday, 41, 1.5]
    - [Monday, 12, 0.5]
  stand:
    - [price]
    - [1.25]
tools:
  sales:
    params: {day: str}
    returns: |
      {'cups': find(days, day=day).cups, 'price': find(days, day=day).price} if where(days, day=day) else 'No sales recorded for ' ~ day
  predict_cups:
    doc: Guess how many cups we'd sell at a price.
    params: {price: float, signs: int = 0}
    returns: max(2, (71 - price * 19 + signs * 6)|int)
  supply_cost:
    doc: Dollars of supplies for that many cups.
    params: {cups: int}
    returns: round(2.4 + cups * 0.17, 2)
  current_price:
    params: {}
    returns: stand[0].price
  set_price:
    changes: true
    params: {dollars: float}
    returns: update(stand[0], price=dollars) and 'done'
scripts:
  - |
    kind: chain
    user: How many cups should we expect at the price we charge now? || forecast sales at our current price
    think: I need the forecast at the current price, but I have no price, so I must search.
    call: current_price()
    think: I have the price but still need the forecast.
    call: predict_cups(price=r1)
    think: I have the forecast, so I can answer.
    say: At ${{r1}} a cup you should sell {{r2}} cups.
  - |
    kind: chain
    pick d: days
    user: What did supplies cost us on {{d.day}}? || {{d.day}} supply spend
    think: I need the supply cost, and I have the day {{d.day}}.
    call: sales(day=d.day)
    think: I have the cup count but still need the supply cost.
    call: supply_cost(cups=r1.cups)
    think: I have the cost, so I can answer.
    say: Supplies for {{d.day}}'s {{r1.cups}} cups cost ${{'%.2f'|format(r2)}}.
  - |
    kind: math
    pick d: days
    user: {{d.day}}'s profit after supplies? || how much did we really make {{d.day}}, minus supplies
    think: I need the profit after supplies, and I have the day {{d.day}}.
    call: sales(day=d.day)
    think: I have the cup count but still need the supply cost.
    call: supply_cost(cups=r1.cups)
    think: I have the sales and the cost but still need the profit.
    calc: {{r1.cups}} * {{r1.price}} - {{r2}}
    think: I have the profit, so I can answer.
    say: {{d.day}}'s profit was ${{'%.2f'|format(r3)}}.
  - |
    kind: math
    pick d: days
    user: takings on {{d.day}} || How much money came in on {{d.day}}?
    think: I need the takings, and I have the day {{d.day}}.
    call: sales(day=d.day)
    think: I have the cups and price but still need the takings.
    calc: {{r1.cups}} * {{r1.price}}
    think: I have the takings, so I can answer.
    say: You took ${{'%.2f'|format(r2)}} on {{d.day}}.
  - |
    kind: parallel
    pick a, b: [0.5, 0.8, 1.4, 1.75, 2, 2.5]
    offer: set_price
    user: What if we charged ${{a}}, or ${{b}}? How many cups? Don't change anything. || predicted cups at {{a}} and at {{b}} dollars
    think: I need both forecasts, and I have the two prices.
    call: predict_cups(price=a)
    call: predict_cups(price=b)
    think: I have both forecasts, so I can answer.
    say: You'd sell about {{r1}} cups at ${{a}} and {{r2}} at ${{b}}.
  - |
    kind: single
    let n: rand(2, 6)
    user: We made {{n}} signs and charge two dollars. Expected cups? || cups at $2 with {{n}} signs up
    think: I need the forecast, and I have the price and the number of signs.
    call: predict_cups(price=2, signs=n)
    think: I have the forecast, so I can answer.
    say: You should sell about {{r1}} cups.
  - |
    kind: stateful
    pick c: [60, 75, 85, 95]
    user: Make it {{c}} cents a cup. || drop the price to {{c}}c
    think: I need to change the price, and I have the new price.
    call: set_price(dollars=c / 100)
    think: That is done, so I can answer.
    say: A cup now costs {{c}} cents.
  - |
    kind: ask
    pick p: [1.5, 1.75, 2.25]
    offer: set_price
    user: Put the price up. || we should charge more, change it
    think: I need to change the price, but I have no new price, so I must ask.
    say: What should the new price be?
    user: {{p}} || ${{p}} a cup
    think: I need to change the price, and I have the new price.
    call: set_price(dollars=p)
    think: That is done, so I can answer.
    say: A cup now costs ${{'%.2f'|format(p)}}.
  - |
    kind: not_found
    pick x: ['Tuesday', 'Wednesday', 'Thursday']
    user: cups sold {{x}}? || How many did we sell on {{x}}?
    think: I need the cups sold, and I have the day {{x}}.
    call: sales(day=x)
    think: {{x}} was not found, so I must say so.
    say: No sales are recorded for {{x}}.
  - |
    kind: no_tool
    offer: predict_cups
    user: Give me a slogan for our lemonade sign. || catchy line for the stand pls
    think: I need a slogan, which takes no tool.
    say: Squeeze the day with ice-cold lemonade!
