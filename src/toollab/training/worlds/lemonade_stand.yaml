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
    think: I need the cups, price and supply cost to work out the profit, and I have the day {{d.day}}.
    call: sales(day=d.day)
    think: I have the cup count but still need the supply cost.
    call: supply_cost(cups=r1.cups)
    think: The sales are {{r1.cups}} cups at {{r1.price}} and supplies cost {{r2}}, so I must multiply and take off the supplies.
    calc: {{r1.cups}} * {{r1.price}} - {{r2}}
    think: That is the profit, so I can answer.
    say: {{d.day}}'s profit was ${{'%.2f'|format(r3)}}.
  - |
    kind: math
    pick d: days
    user: takings on {{d.day}} || How much money came in on {{d.day}}?
    think: I need the cups and price to work out the money taken, and I have the day {{d.day}}.
    call: sales(day=d.day)
    think: The sales are {{r1.cups}} cups and the price is {{r1.price}} a cup, so I must multiply.
    calc: {{r1.cups}} * {{r1.price}}
    think: That is the money taken, so I can answer.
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
    think: I need to change the price, and I have the price {{c}} cents.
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
  - |
    kind: math
    pick d: days
    let n: choice(200, 250, 300)
    offer: supply_cost
    user: cups hold {{n}} ml. how many litres did we pour {{d.day}}
    think: I need the cups sold to work out the litres, and I have the day {{d.day}}.
    call: sales(day=d.day)
    think: The sales are {{r1.cups}} cups of {{n}} ml, so I must multiply.
    calc: {{r1.cups}} * {{n}}
    think: That is the amount in ml, but I still need litres, so I must divide by 1000.
    calc: {{r2}} / 1000
    think: That is the amount in litres, so I can answer.
    say: You poured {{r3}} litres on {{d.day}}.
  - |
    kind: math
    pick d: days
    let n: choice(80, 95, 120)
    offer: predict_cups
    user: The scooter is ${{n}}. How much more do we need on top of {{d.day}}'s takings?
    think: I need the cups and price to work out the shortfall, and I have the day {{d.day}}.
    call: sales(day=d.day)
    think: The sales are {{r1.cups}} cups at {{r1.price}}, so I must multiply and take that off the {{n}}.
    calc: {{n}} - {{r1.cups}} * {{r1.price}}
    think: That is the shortfall, so I can answer.
    say: You need ${{'%.2f'|format(r2)}} more.
  - |
    kind: stateful
    pick d: [days[0], days[2], days[3]]
    offer: current_price
    user: go back to what we charged {{d.day}}
    think: I need that day's price before I can set it, and I have the day {{d.day}}.
    call: sales(day=d.day)
    think: The price was {{r1.price}}, so I must set that.
    call: set_price(dollars=r1.price)
    think: That is done, so I can answer.
    say: A cup now costs ${{'%.2f'|format(r1.price)}}, as on {{d.day}}.
  - |
    kind: stateful
    pick p: [1.6, 1.75, 2.25]
    offer: sales
    user: heatwave!! we're ${{p}} now, change it. how many will we shift
    think: I need to change the price and then get the forecast, and I have the price {{p}}.
    call: set_price(dollars=p)
    think: That is done, but I still need the forecast.
    call: predict_cups(price=p)
    think: I have the forecast, so I can answer.
    say: A cup now costs ${{'%.2f'|format(p)}}, and you should sell about {{r2}} cups.
  - |
    kind: not_found
    pick d: days
    user: cups on {{d.day}} and on Wednesday?
    think: I need both cup counts, and I have the days {{d.day}} and Wednesday.
    call: sales(day=d.day)
    call: sales(day='Wednesday')
    think: Wednesday was not found, but I have {{d.day}}'s cups, so I can answer.
    say: You sold {{r1.cups}} cups on {{d.day}}, but no sales are recorded for Wednesday.
  - |
    kind: math
    let n: rand(4, 15) * 10
    offer: predict_cups
    user: me and my two brothers are chipping in for {{n}} cups' worth of stuff. how much each
    think: I need the supply cost to work out each share, and I have the cup count {{n}}.
    call: supply_cost(cups=n)
    think: The cost is {{r1}}, so I must divide by the 3 people.
    calc: {{r1}} / 3
    think: That is each share, so I can answer.
    say: You each pay ${{'%.2f'|format(r2)}}.
  - |
    kind: mend
    pick d: days
    offer: predict_cups
    user: what's the lemons-and-sugar bill for {{d.day}}
    think: I need the supply cost, and I have the day {{d.day}}.
    call: sales(day=d.day)
    think: That does not give the supply cost, so I must price the {{r1.cups}} cups.
    call: supply_cost(cups=r1.cups)
    think: I have the cost, so I can answer.
    say: Supplies for {{d.day}} cost ${{'%.2f'|format(r2)}}.
  - |
    kind: chain
    pick p: [0.8, 1.4, 2]
    offer: set_price
    user: Suppose ${{p}} a cup. How many would go, and what would stocking up for that cost?
    think: I need the forecast and its supply cost, and I have the price {{p}}.
    call: predict_cups(price=p)
    think: I have the forecast {{r1}} but still need its supply cost.
    call: supply_cost(cups=r1)
    think: I have the forecast and the cost, so I can answer.
    say: You'd sell about {{r1}} cups, and supplies would cost ${{'%.2f'|format(r2)}}.
