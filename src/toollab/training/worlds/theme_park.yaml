tables:
  rides:
    - [name, zone, min_height_cm, track_height_m, wait_minutes, ride_minutes, seats, status]
    - [Black Comet, Far Frontier, 140, 52.5, 55, 2.5, 24, open]
    - [Old Barnaby, Tumbledown, 90, 6.2, 10, 4.5, 16, open]
    - [Silver Gulch, Emberfall, 120, 21.8, 35, 6.5, 12, open]
    - [Nimbus, Lantern Quay, 105, 38.4, 20, 3.5, 32, open]
  zones:
    - [name, nearest_gate, eatery, opens, closes, skip_pass_price, locker_price]
    - [Far Frontier, North Gate, Dusty Pete, '09:30', '21:00', 14.5, 3.25]
    - [Tumbledown, Main Gate, Mabel, '09:00', '18:00', 6.75, 2.5]
    - [Emberfall, East Gate, The Crooked Tower, '10:00', '20:30', 11.25, 4.5]
    - [Lantern Quay, Lake Gate, Blue Heron, '10:30', '22:00', 9.5, 3.75]
  eateries:
    - [name, serves, meal_price, kids_meal_price, last_orders, vegan]
    - [Dusty Pete, burgers, 13.5, 7.25, '20:15', false]
    - [Mabel, pancakes, 9.75, 5.5, '17:20', true]
    - [The Crooked Tower, pizza, 12.25, 6.5, '19:45', true]
    - [Blue Heron, noodles, 11.5, 6.75, '21:10', false]
  reviews:
    - [ride, text, gist, seat]
    - [Black Comet, The first drop took my breath away. It rattles badly near the end. Sit in the front row for the smoothest run., the first drop is thrilling but it rattles near the end, in the front row]
    - [Old Barnaby, Our toddler loved the singing animals. Adults may find it slow. Sit on the left to see the most., small children love it but adults may find it slow, on the left]
    - [Silver Gulch, We came off soaked. It was still the best part of a hot day. Sit in the middle to stay driest., it soaks you but is great on a hot day, in the middle]
    - [Nimbus, The view is wonderful. It ends far too soon. Sit on the outer ring for the best photos., the view is wonderful but it ends too soon, on the outer ring]
tools:
  getRide:
    doc: Get a ride.
    params: {rideName: str}
    returns: find(rides, name=rideName)
  getZone:
    doc: Get a zone's gate, eatery, hours and pass and locker prices.
    params: {zoneName: str}
    returns: find(zones, name=zoneName)
  getEatery:
    doc: Get food info.
    params: {eateryName: str}
    returns: find(eateries, name=eateryName)
  listRides:
    doc: List ride names with their waits.
    params: {status: open/closed = open}
    returns: only(where(rides, status=status), 'name', 'wait_minutes')
  closeRide:
    doc: Close a ride.
    changes: true
    params: {rideName: str}
    returns: only(update(find(rides, name=rideName), status='closed'), 'name', 'status')
  buySkipPasses:
    doc: Buy queue-skip passes for a zone.
    changes: true
    params: {zoneName: str, quantity: int, visitDate?: date}
    returns: |
      {'orderId': 'SP-' ~ rand(1000, 9999), 'zone': find(zones, name=zoneName).name, 'quantity': quantity, 'charged': find(zones, name=zoneName).skip_pass_price * quantity}
  getTopReview:
    doc: Get the top guest review of a ride.
    params: {rideName: str}
    returns: find(reviews, ride=rideName).text
scripts:
  - |
    kind: chain
    pick a: rides
    offer: getEatery
    user: what time does the zone with {{a.name}} close?? || We're saving {{a.name}} for last! When does its zone shut?
    think: I need the closing time of the ride's zone, and I have the ride {{a.name}}.
    call: getRide(rideName=a.name)
    think: I have the zone {{r1.zone}} but still need its closing time.
    call: getZone(zoneName=r1.zone)
    think: I have the closing time, so I can answer.
    say: Its zone, {{r1.zone}}, closes at {{r2.closes}}.
  - |
    kind: chain
    pick a: rides
    offer: listRides
    user: kids are starving, we're riding {{a.name}}. what does the eatery in this zone serve || What food does the eatery in the same zone as {{a.name}} do?
    think: I need the food at the nearby eatery, and I have the ride {{a.name}}.
    call: getRide(rideName=a.name)
    think: I have the zone {{r1.zone}} but still need its eatery's food.
    call: getZone(zoneName=r1.zone)
    think: I have the eatery {{r2.eatery}} but still need its food.
    call: getEatery(eateryName=r2.eatery)
    think: I have the food, so I can answer.
    say: {{r3.name}} in {{r1.zone}} serves {{r3.serves}}.
  - |
    kind: chain
    pick z: zones
    offer: getRide
    user: last orders at the eatery in {{z.name}}? || We'll be in {{z.name}} till late! When does the eatery there stop taking orders?
    think: I need the eatery's last orders, and I have the zone {{z.name}}.
    call: getZone(zoneName=z.name)
    think: I have the eatery {{r1.eatery}} but still need its last orders.
    call: getEatery(eateryName=r1.eatery)
    think: I have the time, so I can answer.
    say: {{r2.name}} takes last orders at {{r2.last_orders}}.
  - |
    kind: chain
    offer: getEatery
    let long: choice(true, false)
    let word: 'longest' if long else 'shortest'
    user: which gate is nearest the ride with the {{word}} wait || Find the ride with the {{word}} queue and tell me the closest gate!
    think: I need the gate nearest the {{word}} wait, but I have no ride name, so I must search.
    call: listRides()
    let w: r1|sort(attribute='wait_minutes', reverse=long)|first
    think: I have the ride {{w.name}} but still need its nearest gate.
    call: getRide(rideName=w.name)
    think: I have the zone {{r2.zone}} but still need its nearest gate.
    call: getZone(zoneName=r2.zone)
    think: I have the gate, so I can answer.
    say: {{w.name}} has the {{word}} wait, and the {{r3.nearest_gate}} is nearest.
  - |
    kind: chain
    pick a: rides|selectattr('wait_minutes', 'gt', 30)|list
    offer: buySkipPasses
    user: if the wait for {{a.name}} is over 30 min, tell me what a skip pass costs there || Is the queue for {{a.name}} more than 30 minutes? If so how much is a skip pass?
    think: I need the wait and perhaps the pass price, and I have the ride {{a.name}}.
    call: getRide(rideName=a.name)
    think: I have the zone {{r1.zone}} but still need its pass price, as {{r1.wait_minutes}} is over 30.
    call: getZone(zoneName=r1.zone)
    think: I have the price, so I can answer.
    say: The wait is {{r1.wait_minutes}} minutes, and a skip pass for {{r1.zone}} costs {{r2.skip_pass_price}}.
  - |
    kind: math
    pick a: rides
    let h: rand(76, 88)
    offer: getZone
    user: my son is {{h}} cm, how much does he have to grow for {{a.name}} || She's {{h}} cm and desperate to ride {{a.name}}! How far off is she?
    think: I need the minimum height to work out the shortfall, and I have the ride {{a.name}}.
    call: getRide(rideName=a.name)
    think: The minimum is {{r1.min_height_cm}} cm and the child is {{h}} cm, so I must subtract.
    calc: {{r1.min_height_cm}} - {{h}}
    think: That is the difference, so I can answer.
    say: It takes another {{r2}} cm to reach the {{r1.min_height_cm}} cm minimum.
  - |
    kind: math
    pick a: rides
    let n: rand(3, 7)
    offer: buySkipPasses
    user: what would it cost to buy {{n}} skip passes for the zone {{a.name}} is in || Just pricing it up, how much for {{n}} of us to skip the queue at {{a.name}}?
    think: I need the zone's pass price to work out the total, and I have the ride {{a.name}}.
    call: getRide(rideName=a.name)
    think: I have the zone {{r1.zone}} but still need its pass price.
    call: getZone(zoneName=r1.zone)
    think: The price is {{r2.skip_pass_price}} a pass, so I must multiply by the {{n}} passes.
    calc: {{n}} * {{r2.skip_pass_price}}
    think: That is the total, so I can answer.
    say: {{n}} skip passes for {{r1.zone}} would cost {{r3}}.
  - |
    kind: math
    pick a, b: eateries
    let n: rand(2, 4)
    let m: rand(5, 7)
    offer: getZone
    user: {{n}} adult meals at {{a.name}} and {{m}} kids meals at {{b.name}}, total? || How much for {{n}} grown-up meals from {{a.name}} plus {{m}} children's meals from {{b.name}}?
    think: I need the adult and child meal prices to work out the total, and I have the eateries {{a.name}} and {{b.name}}.
    call: getEatery(eateryName=a.name)
    call: getEatery(eateryName=b.name)
    think: An adult meal is {{r1.meal_price}} and a child's is {{r2.kids_meal_price}}, so I must multiply them by {{n}} and {{m}} and add.
    calc: {{n}} * {{r1.meal_price}} + {{m}} * {{r2.kids_meal_price}}
    think: That is the total, so I can answer.
    say: The meals come to {{r3}}.
  - |
    kind: math
    pick e: eateries
    let n: choice(4, 8)
    let p: choice(10, 15, 25)
    offer: getZone
    user: got a {{p}}% off voucher! how much for {{n}} kids meals at {{e.name}} || What do {{n}} children's meals at {{e.name}} cost with {{p}}% off?
    think: I need the child's meal price to work out the discounted cost, and I have the eatery {{e.name}}.
    call: getEatery(eateryName=e.name)
    think: A child's meal is {{r1.kids_meal_price}}, so I must multiply by {{n}} and take off {{p}}%.
    calc: {{n}} * {{r1.kids_meal_price}} * (1 - {{p}} / 100)
    think: That is the total, so I can answer.
    say: With {{p}}% off they cost {{r2}}.
  - |
    kind: stateful
    pick a: rides
    user: close {{a.name}}, sensor fault || Please shut {{a.name}} right now!
    think: I need to close the ride, and I have the ride {{a.name}}.
    call: closeRide(rideName=a.name)
    think: That is done, so I can answer.
    say: {{a.name}} is now closed.
    user: so what's still running || Which rides are open now?
    think: I need the open rides.
    call: listRides()
    think: I have the open rides, so I can answer.
    say: {{listed(r2|map(attribute='name')|list)}} are open.
  - |
    kind: stateful
    pick a: rides
    let n: rand(2, 6)
    user: buy {{n}} skip passes for whichever zone has {{a.name}} || Get us {{n}} skip passes for the zone {{a.name}} is in!
    think: I need the zone before I can buy {{n}} passes, and I have the ride {{a.name}}.
    call: getRide(rideName=a.name)
    think: The zone is {{r1.zone}}, so I must buy {{n}} passes for it.
    call: buySkipPasses(zoneName=r1.zone, quantity=n)
    think: That is done, so I can answer.
    say: I bought {{n}} skip passes for {{r2.zone}}, order {{r2.orderId}}.
  - |
    kind: stateful
    pick z: zones
    let n: rand(2, 6)
    offer: getZone
    user: buy {{n}} skip passes for {{z.name}} and tell me what I paid || {{n}} skip passes for {{z.name}} please! What was I charged?
    think: I need to buy passes and give the charge, and I have the zone {{z.name}} and the number {{n}}.
    call: buySkipPasses(zoneName=z.name, quantity=n)
    think: That is done, so I can answer.
    say: You were charged {{r1.charged}} for {{n}} skip passes in {{z.name}}.
  - |
    kind: ask
    pick z: zones
    offer: buySkipPasses, getZone
    user: buy some skip passes for {{z.name}} || Get skip passes for our group for {{z.name}}!
    think: I need to buy passes, and I have the zone {{z.name}} but no number, so I must ask.
    say: How many skip passes would you like for {{z.name}}?
  - |
    kind: ask
    offer: closeRide, listRides
    user: close the ride, it's making a weird noise || Shut that ride down please!
    think: I need to close a ride, but I have no ride name, so I must ask.
    say: Which ride should I close?
  - |
    kind: mend
    pick z: zones
    user: how much is a locker at {{z.name}} || Locker price at {{z.name}}?
    think: I need the locker price, and I have the name {{z.name}}.
    wrong: getRide(rideName=z.name)
    think: {{z.name}} was not found that way, so it may be a zone.
    call: getZone(zoneName=z.name)
    think: I have the price, so I can answer.
    say: A locker in {{z.name}} costs {{r2.locker_price}}.
  - |
    kind: not_found
    let n: choice('Red Comet', 'Thunder Mole', 'Sky Pirate')
    offer: getZone
    user: how long's the queue for the {{n}} ride || What's the wait to ride {{n}}?
    think: I need the wait, and I have the ride {{n}}.
    call: getRide(rideName=n)
    think: {{n}} was not found, so I must say so.
    say: I couldn't find a ride called {{n}}.
  - |
    kind: text
    pick v: reviews
    offer: closeRide, getRide
    user: what do guests say about {{v.ride}} || Sum up the top review of {{v.ride}} for me!
    think: I need the gist of the review, and I have the ride {{v.ride}}.
    call: getTopReview(rideName=v.ride)
    think: I have the review, so I can answer.
    say: The reviewer says {{v.gist}}.
  - |
    kind: text
    pick v: reviews
    offer: buySkipPasses, getRide
    user: where does the review say to sit on {{v.ride}} || Any seat tips in the review of {{v.ride}}?
    think: I need the review's seat tip, and I have the ride {{v.ride}}.
    call: getTopReview(rideName=v.ride)
    think: I have the tip, so I can answer.
    say: The reviewer suggests sitting {{v.seat}}.
  - |
    kind: parallel
    pick z: zones
    let n: rand(2, 5)
    let d: rand(10, 25)
    offer: getZone
    user: buy {{n}} skip passes for {{z.name}} on {{d}} July 2027 and {{n}} more on {{d}} August 2027 || We're coming July {{d}} and August {{d}}, 2027! Get {{n}} {{z.name}} skip passes for each day.
    think: I need to buy passes for both days, and I have the zone, number and dates.
    call: buySkipPasses(zoneName=z.name, quantity=n, visitDate='2027-07-' ~ d)
    call: buySkipPasses(zoneName=z.name, quantity=n, visitDate='2027-08-' ~ d)
    think: That is done, so I can answer.
    say: The July passes are order {{r1.orderId}} and the August ones are order {{r2.orderId}}.
  - |
    kind: no_tool
    offer: getRide, listRides
    pick w: [['Spanish', 'montaña rusa'], ['German', 'Achterbahn'], ['French', 'montagnes russes']]
    user: how do you say roller coaster in {{w[0]}} || What's "roller coaster" in {{w[0]}}?
    think: I need a translation into {{w[0]}}, which takes no tool.
    say: In {{w[0]}} it is "{{w[1]}}".
  - |
    kind: math
    pick a: rides
    offer: listRides
    user: how many seconds of actual riding is three goes on {{a.name}}
    think: I need the ride's length to work out the seconds, and I have the ride {{a.name}}.
    call: getRide(rideName=a.name)
    think: A go is {{r1.ride_minutes}} minutes, so I must multiply by the 3 goes.
    calc: {{r1.ride_minutes}} * 3
    think: That is the total in minutes, but I still need seconds, so I must multiply by 60.
    calc: {{r2}} * 60
    think: That is the total in seconds, so I can answer.
    say: That is {{r3}} seconds of riding.
  - |
    kind: math
    pick a: rides
    user: Coach leaves in an hour and a half! Minutes left if we queue for {{a.name}} and ride it?
    think: I need the wait and ride length to work out the time left, and I have the ride {{a.name}}.
    call: getRide(rideName=a.name)
    think: The wait is {{r1.wait_minutes}} minutes and the ride {{r1.ride_minutes}}, so I must take both from 90 minutes.
    calc: 90 - {{r1.wait_minutes}} - {{r1.ride_minutes}}
    think: That is the time left, so I can answer.
    say: You will have {{r2}} minutes left.
  - |
    kind: math
    pick e: eateries
    offer: getZone
    user: me, my wife and the twins (age 6) are eating at {{e.name}}. change from 60?
    think: I need the adult and child meal prices to work out the change, and I have the eatery {{e.name}}.
    call: getEatery(eateryName=e.name)
    think: An adult meal is {{r1.meal_price}} and a child's is {{r1.kids_meal_price}}, so I must add 2 of each.
    calc: 2 * {{r1.meal_price}} + 2 * {{r1.kids_meal_price}}
    think: That is the bill, but I still need the change, so I must take it from 60.
    calc: 60 - {{r2}}
    think: That is the change, so I can answer.
    say: You get {{r3}} back.
  - |
    kind: stateful
    pick z: zones
    user: we caved, get three skip passes for {{z.name}}. which gate do we want
    think: I need to buy passes and then find the gate, and I have the zone {{z.name}} and the number 3.
    call: buySkipPasses(zoneName=z.name, quantity=3)
    think: That is done, but I still need the nearest gate.
    call: getZone(zoneName=z.name)
    think: I have the gate, so I can answer.
    say: I bought 3 passes, and the {{r2.nearest_gate}} is nearest.
  - |
    kind: stateful
    user: Short of staff. Shut whichever ride has the shortest queue.
    think: I need the waits before I can close a ride.
    call: listRides()
    think: The shortest wait is {{r1[1].wait_minutes}} minutes, at {{r1[1].name}}, so I must close that ride.
    call: closeRide(rideName=r1[1].name)
    think: That is done, so I can answer.
    say: I closed {{r2.name}}, which had the shortest wait.
  - |
    kind: chain
    offer: getZone
    user: will we get wet on Silver Gulch
    think: I need to know if riders get wet, and I have the ride Silver Gulch.
    call: getRide(rideName='Silver Gulch')
    think: That does not give the soaking, so I must read the review.
    call: getTopReview(rideName='Silver Gulch')
    think: I have the review, so I can answer.
    say: Yes, the reviewer came off soaked.
  - |
    kind: chain
    pick z: zones
    offer: getRide
    user: When does {{z.name}} open, and what kind of food is there?
    think: I need the opening time and the eatery's food, and I have the zone {{z.name}}.
    call: getZone(zoneName=z.name)
    think: I have the eatery {{r1.eatery}} but still need its food.
    call: getEatery(eateryName=r1.eatery)
    think: I have the opening time and the food, so I can answer.
    say: It opens at {{r1.opens}}, and {{r1.eatery}} serves {{r2.serves}}.
  - |
    kind: ask
    pick z: zones
    offer: buySkipPasses, getZone
    user: more skip passes for {{z.name}} please, we'll be there at 3
    think: I need to buy passes, and I have the zone {{z.name}} but no number, so I must ask.
    say: How many skip passes would you like?
