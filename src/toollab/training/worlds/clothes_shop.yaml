tables:
  products:
    - [sku, name, price, was_price, fabric, stock, review, fit]
    - [K-310, Fjord parka, 129.5, 165, recycled nylon, {S: 4, M: 11, L: 7}, Warm even in sleet. It runs a size large so go down. The pockets are huge., runs a size large]
    - [T-122, Sienna shirt, 38, 45, linen, {S: 9, M: 2, L: 14}, Lovely colour. It is tight across the shoulders. It creases as you would expect., is tight across the shoulders]
    - [J-574, Dockside jeans, 64.9, 80, denim, {S: 6, M: 18, L: 3}, Sturdy stitching. The fit is true to size. The dye rubbed off at first., is true to size]
    - [W-846, Moss cardigan, 72, 96, merino wool, {S: 12, M: 5, L: 8}, Very soft. It is short in the sleeves. The buttons feel cheap., is short in the sleeves]
  orders:
    - [order_no, sku, size, quantity, status, parcel]
    - [70412, K-310, M, 1, shipped, PX-8841]
    - [70458, T-122, L, 3, packing, PX-9027]
    - [70503, J-574, S, 2, shipped, PX-9310]
    - [70577, W-846, M, 2, packing, PX-9466]
  parcels:
    - [parcel, carrier, location, days_to_go]
    - [PX-8841, Swiftpost, Leeds depot, 2]
    - [PX-9027, Parcelo, main warehouse, 5]
    - [PX-9310, Kestrel Freight, Calais hub, 3]
    - [PX-9466, Swiftpost, main warehouse, 6]
tools:
  productByName:
    doc: Product details by display name. Prices are in pounds.
    params: {name: str}
    returns: only(find(products, name=name), 'sku', 'name', 'price', 'was_price', 'fabric', 'stock')
  productBySku:
    doc: Product details by stock code. Prices are in pounds.
    params: {sku: str}
    returns: only(find(products, sku=sku), 'sku', 'name', 'price', 'was_price', 'fabric', 'stock')
  getOrder:
    params: {orderNo: int}
    returns: find(orders, order_no=orderNo)
  trackParcel:
    doc: Where a parcel is. Takes the parcel code, not the order number.
    params: {parcel: str}
    returns: find(parcels, parcel=parcel)
  topReview:
    doc: The most helpful buyer review of a product.
    params: {productName: str}
    returns: find(products, name=productName).review
  addToBasket:
    doc: Put a product in the basket.
    changes: true
    params:
      productName: str
      size: S/M/L
      quantity: int = 1
    returns: |
      {'added': find(products, name=productName).name, 'size': size, 'quantity': quantity}
  cancelOrder:
    doc: Cancel an order.
    changes: true
    params: {orderNo: int}
    returns: |
      only(update(find(orders, order_no=orderNo), status='cancelled'), 'order_no', 'status') if find(orders, order_no=orderNo).status != 'shipped' else fail('The order has already shipped.')
scripts:
  - |
    kind: single
    pick p: products
    pick z: [['S', 'small'], ['M', 'medium'], ['L', 'large']]
    offer: addToBasket
    user: got the {{p.name}} in {{z[1]}}? || I might buy the {{p.name}}. How many {{z[1]}} ones do you have?
    think: I need the stock in {{z[1]}}, and I have the product {{p.name}}.
    call: productByName(name=p.name)
    think: I have the stock, so I can answer.
    say: There are {{r1.stock[z[0]]}} of the {{p.name}} in {{z[1]}}.
  - |
    kind: math
    pick a, b: products
    let n: rand(2, 4)
    user: {{n}} x {{a.name}} plus one {{b.name}}, total? || What would {{n}} of the {{a.name}} and one {{b.name}} come to?
    think: I need both prices to work out the total, and I have the products {{a.name}} and {{b.name}}.
    call: productByName(name=a.name)
    call: productByName(name=b.name)
    think: The prices are {{r1.price}} and {{r2.price}}, so I must multiply the first by {{n}} and add the second.
    calc: {{n}} * {{r1.price}} + {{r2.price}}
    think: That is the total, so I can answer.
    say: That comes to £{{'%.2f'|format(r3)}}.
  - |
    kind: chain
    pick o: orders
    user: where is order {{o.order_no}} || I ordered 9 days ago, number {{o.order_no}}. Where's my package right now?
    think: I need the parcel's location, and I have the order {{o.order_no}}.
    call: getOrder(orderNo=o.order_no)
    think: I have the parcel {{r1.parcel}} but still need its location.
    call: trackParcel(parcel=r1.parcel)
    think: I have the location, so I can answer.
    say: Your parcel is at the {{r2.location}}, with {{r2.days_to_go}} days to go.
  - |
    kind: chain
    pick o: orders
    user: What's the thing in order {{o.order_no}} made of? || fabric of what i bought in {{o.order_no}}
    think: I need the item's fabric, and I have the order {{o.order_no}}.
    call: getOrder(orderNo=o.order_no)
    think: I have the stock code {{r1.sku}} but still need its fabric.
    call: productBySku(sku=r1.sku)
    think: I have the fabric, so I can answer.
    say: You ordered the {{r2.name}}, in {{r2.fabric}}.
  - |
    kind: parallel
    pick a, b: products
    user: price of {{a.sku}} and of the {{b.name}} || How much is item {{a.sku}}? And the {{b.name}}?
    think: I need both prices, and I have the stock code {{a.sku}} and the product {{b.name}}.
    call: productBySku(sku=a.sku)
    call: productByName(name=b.name)
    think: I have both prices, so I can answer.
    say: {{a.sku}}, the {{r1.name}}, is £{{'%.2f'|format(r1.price)}}, and the {{r2.name}} is £{{'%.2f'|format(r2.price)}}.
  - |
    kind: parallel
    pick a, b: products
    user: Add two medium of the {{a.name}} and a large {{b.name}} to my basket. || basket: {{a.name}} medium x2, {{b.name}} large
    think: I need to add both to the basket, and I have the products {{a.name}} and {{b.name}} and the sizes.
    call: addToBasket(productName=a.name, size='M', quantity=2)
    call: addToBasket(productName=b.name, size='L')
    think: That is done, so I can answer.
    say: I added two of the {{r1.added}} in medium and one of the {{r2.added}} in large.
  - |
    kind: math
    pick p: products
    let d: choice(10, 15, 20, 35)
    user: i have a {{d}}% off code, what's the {{p.name}} with it || What will I pay for the {{p.name}} after a {{d}} percent voucher?
    think: I need the price to work out what is paid after the discount, and I have the product {{p.name}}.
    call: productByName(name=p.name)
    think: The price is {{r1.price}}, so I must take off {{d}}%.
    calc: {{r1.price}} * (1 - {{d / 100}})
    think: That is the discounted price, so I can answer.
    say: With {{d}}% off you would pay £{{'%.2f'|format(r2)}}.
  - |
    kind: chain
    pick o: orders
    user: For order {{o.order_no}}, what's the item called and which carrier has it? || {{o.order_no}} - product name and courier pls
    think: I need the item's name and carrier, and I have the order {{o.order_no}}.
    call: getOrder(orderNo=o.order_no)
    think: I have the stock code {{r1.sku}} and the parcel {{r1.parcel}} but still need the name and carrier.
    call: productBySku(sku=r1.sku)
    call: trackParcel(parcel=r1.parcel)
    think: I have both, so I can answer.
    say: The item is the {{r2.name}}, and the carrier is {{r3.carrier}}.
  - |
    kind: chain
    pick o: where(orders, status='packing')
    user: If {{o.order_no}} hasn't shipped yet, cancel it. || check order {{o.order_no}}, and if its not gone out scrap it
    think: I need the status before I can cancel it if unshipped, and I have the order {{o.order_no}}.
    call: getOrder(orderNo=o.order_no)
    think: The status is {{r1.status}}, not shipped, so I must cancel it.
    call: cancelOrder(orderNo=o.order_no)
    think: That is done, so I can answer.
    say: Order {{o.order_no}} was still being packed, so I cancelled it.
  - |
    kind: stateful
    pick o: where(orders, status='shipped')
    user: cancel {{o.order_no}} || I've changed my mind about order {{o.order_no}}. Cancel it, please.
    think: I need to cancel the order, and I have the order {{o.order_no}}.
    wrong: cancelOrder(orderNo=o.order_no)
    think: That was refused, so I must say so.
    say: I couldn't cancel order {{o.order_no}}, because it has already shipped.
  - |
    kind: stateful
    pick o: orders
    offer: cancelOrder
    user: Has order {{o.order_no}} shipped? I may want to cancel, but don't yet. || thinking of cancelling {{o.order_no}}, has it gone out
    think: I need the shipping status, and I have the order {{o.order_no}}.
    call: getOrder(orderNo=o.order_no)
    think: I have the status, so I can answer.
    say: {{'Yes' if r1.status == 'shipped' else 'No'}}, order {{o.order_no}} {{'has shipped' if r1.status == 'shipped' else 'is still being packed'}}.
  - |
    kind: text
    pick p: products
    offer: addToBasket
    user: what does the top review say about sizing on the {{p.name}} || According to buyers, how does the {{p.name}} fit?
    think: I need the review's word on fit, and I have the product {{p.name}}.
    call: topReview(productName=p.name)
    think: I have the review, so I can answer.
    say: The top review says the item {{p.fit}}.
  - |
    kind: ask
    pick p: products
    pick z: [['S', 'small'], ['M', 'medium'], ['L', 'large']]
    offer: addToBasket
    user: I'll take the {{p.name}} || put the {{p.name}} in my basket
    think: I need to add to the basket, and I have the product {{p.name}} but no size, so I must ask.
    say: Which size would you like: small, medium or large?
    user: {{z[1]}} || I'm usually a {{z[1]}}.
    think: I need to add to the basket, and I have the product {{p.name}} and the size.
    call: addToBasket(productName=p.name, size=z[0])
    think: That is done, so I can answer.
    say: I added the {{r1.added}} in {{z[1]}} to your basket.
  - |
    kind: no_fit
    pick o: orders
    offer: getOrder, cancelOrder
    user: change the delivery address on {{o.order_no}} to 5 Birch Lane || I've moved. Redirect order {{o.order_no}} to 18 Kiln Road.
    think: I need to change the delivery address, but no tool fits.
    say: I can't change the delivery address of an order.
  - |
    kind: math
    pick o: orders[1:]
    offer: productByName, trackParcel
    user: how much less is order {{o.order_no}} at today's price than at the old one?
    think: I need the quantity and both prices to work out the saving, and I have the order {{o.order_no}}.
    call: getOrder(orderNo=o.order_no)
    think: I have the stock code {{r1.sku}} but still need its prices.
    call: productBySku(sku=r1.sku)
    think: The price was {{r2.was_price}} and is {{r2.price}}, so I must subtract and multiply by the {{r1.quantity}} ordered.
    calc: ({{r2.was_price}} - {{r2.price}}) * {{r1.quantity}}
    think: That is the saving, so I can answer.
    say: It is £{{'%.2f'|format(r3)}} less.
  - |
    kind: math
    pick p: products
    let q: choice(75,90,95)
    offer: addToBasket
    user: three {{p.name}}s, each in a {{q}}p gift bag. damage?
    think: I need the price to work out the total, and I have the product {{p.name}}.
    call: productByName(name=p.name)
    think: The price is {{r1.price}} pounds and {{q}}p is {{q/100}} pounds, so I must add them and multiply by 3.
    calc: ({{r1.price}} + {{q/100}}) * 3
    think: That is the total, so I can answer.
    say: That comes to £{{'%.2f'|format(r2)}}.
  - |
    kind: math
    pick p: products
    offer: productBySku
    user: The {{p.name}} rail holds 40 across all sizes. How many more would fit?
    think: I need the stock in each size to work out the room left, and I have the product {{p.name}}.
    call: productByName(name=p.name)
    think: The stocks are {{r1.stock.S}}, {{r1.stock.M}} and {{r1.stock.L}}, so I must add them.
    calc: {{r1.stock.S}} + {{r1.stock.M}} + {{r1.stock.L}}
    think: That is the stock, but I still need the room left, so I must take it from 40.
    calc: 40 - {{r2}}
    think: That is the room left, so I can answer.
    say: {{r3}} more would fit.
  - |
    kind: stateful
    pick o: orders
    pick p: products
    offer: productBySku
    user: basket a {{p.name}}, same size as I got in {{o.order_no}}
    think: I need the size before I can add the {{p.name}}, and I have the order {{o.order_no}}.
    call: getOrder(orderNo=o.order_no)
    think: The size is {{r1.size}}, so I must add the {{p.name}} in that size.
    call: addToBasket(productName=p.name, size=r1.size)
    think: That is done, so I can answer.
    say: I added the {{p.name}} in size {{r1.size}}.
  - |
    kind: stateful
    pick o: where(orders, status='packing')
    offer: trackParcel
    user: don't want {{o.order_no}} any more, bin it. what size had i even picked?
    think: I need to cancel it and then see the size, and I have the order {{o.order_no}}.
    call: cancelOrder(orderNo=o.order_no)
    think: That is done, but I still need the size.
    call: getOrder(orderNo=o.order_no)
    think: I have the size, so I can answer.
    say: Order {{o.order_no}} is cancelled, and you had picked size {{r2.size}}.
  - |
    kind: mend
    pick o: orders
    offer: getOrder
    user: track {{o.order_no}}, who's delivering it
    think: I need the carrier, and I have the parcel {{o.order_no}}.
    wrong: trackParcel(parcel=o.order_no|string)
    think: {{o.order_no}} was not found that way, so it may be an order.
    call: getOrder(orderNo=o.order_no)
    think: I have the parcel {{r2.parcel}} but still need its carrier.
    call: trackParcel(parcel=r2.parcel)
    think: I have the carrier, so I can answer.
    say: {{r3.carrier}} is delivering it, as parcel {{r2.parcel}}.
  - |
    kind: chain
    pick p: products
    offer: productByName
    user: Tag says {{p.sku}}. What's it made of and do people say it fits ok?
    think: I need the fabric and the review's word on fit, and I have the stock code {{p.sku}}.
    call: productBySku(sku=p.sku)
    think: I have the product {{r1.name}} and its fabric but still need its review.
    call: topReview(productName=r1.name)
    think: I have the fabric and the fit, so I can answer.
    say: The {{r1.name}} is {{r1.fabric}}, and the top review says it {{p.fit}}.
  - |
    kind: ask
    offer: cancelOrder, getOrder
    user: cancel my other order, the one from {{rand(2,6)}} days ago
    think: I need to cancel an order, but I have no order number, so I must ask.
    say: What is the number of the order to cancel?
