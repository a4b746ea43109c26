tables:
  gear:
    - [item, bay, brand, per_day, per_week, deposit, qty]
    - [hedge trimmer, Back Wall, Korrin, 7.5, 32.25, 25, 6]
    - [angle grinder, Cage, Voss, 5.25, 21.5, 20, 8]
    - [post driver, Lean-to, Halden, 3.75, 15.5, 10, 5]
    - [floor sander, Old Dairy, Brandt, 16.5, 74.75, 60, 7]
  bays:
    - [bay, keyholder, lock, shuts, load_kg, max_load_kg]
    - [Back Wall, Dutch, padlock, '18:00', 112.5, 200]
    - [Cage, Marge, keypad, '17:30', 86.25, 150]
    - [Lean-to, Sully, chain, '20:00', 240.5, 320]
    - [Old Dairy, Birch, deadbolt, '16:45', 305.75, 450]
  crew:
    - [name, mobile, landline, day_in, repair_per_hr, callout]
    - [Dutch, 555-0121, 555-0190, Saturday, 18.5, 6]
    - [Marge, 555-0134, 555-0172, Wednesday, 22.5, 8]
    - [Sully, 555-0148, 555-0165, Sunday, 15.75, 5]
    - [Birch, 555-0156, 555-0183, Thursday, 20.25, 9]
  scribbles:
    - [item, text, gist, fault]
    - [hedge trimmer, Went through privet with no bother. The trigger sticks a bit. Oil the blade after., it cuts well but the trigger sticks, a sticky trigger]
    - [angle grinder, Plenty of power for paving. The side handle works loose. Wear goggles., it has plenty of power but the side handle works loose, a loose side handle]
    - [post driver, Did a whole fence in a morning. One grip is split. Gloves help., it is quick but one grip is split, a split grip]
    - [floor sander, Boards came up like new. The dust bag leaks. Open the windows., it gives a fine finish but the dust bag leaks, a leaking dust bag]
tools:
  chk_item:
    doc: item -> bay, brand, rates, deposit, qty
    params: {item: str}
    returns: find(gear, item=item)
  chk_bay:
    doc: bay -> details
    params: {bay: str}
    returns: find(bays, bay=bay)
  chk_crew:
    doc: crew name -> phones, day in, repair rates
    params: {who: str}
    returns: find(crew, name=who)
  ls_items:
    doc: bay and/or brand -> item names
    params: {bay?: str, brand?: str}
    returns: where(gear, bay=bay, brand=brand)|map(attribute='item')|list
  sign_out:
    doc: take n of an item out -> qty left
    changes: true
    params: {item: str, n: int, due?: date}
    returns: |
      {'ok': true, 'left': update(find(gear, item=item), qty=find(gear, item=item).qty - n).qty}
  mv_item:
    doc: put an item in another bay
    changes: true
    params: {item: str, bay: str}
    returns: only(update(find(gear, item=item), bay=find(bays, bay=bay).bay), 'item', 'bay')
  rd_card:
    doc: item -> what the last user wrote on its card
    params: {item: str}
    returns: find(scribbles, item=item).text
scripts:
  - |
    kind: chain
    pick g: gear
    offer: chk_crew
    user: what lock's on the bay with the {{g.item}} || Need the {{g.item}}. What sort of lock has its bay got?
    think: I need the lock on the item's bay, and I have the item {{g.item}}.
    call: chk_item(item=g.item)
    think: I have the bay {{r1.bay}} but still need its lock.
    call: chk_bay(bay=r1.bay)
    think: I have the lock, so I can answer.
    say: It is in the {{r1.bay}} bay, which has a {{r2.lock}}.
  - |
    kind: chain
    pick g: gear
    let f: choice('mobile', 'landline')
    offer: ls_items
    user: {{f}} for whoever's got the key to the {{g.item}} || Can't get at the {{g.item}}. Keyholder's {{f}}?
    think: I need the keyholder's {{f}}, and I have the item {{g.item}}.
    call: chk_item(item=g.item)
    think: I have the bay {{r1.bay}} but still need its keyholder's {{f}}.
    call: chk_bay(bay=r1.bay)
    think: I have the crew member {{r2.keyholder}} but still need their {{f}}.
    call: chk_crew(who=r2.keyholder)
    think: I have the number, so I can answer.
    say: {{r3.name}} has the key, and the {{f}} is {{r3[f]}}.
  - |
    kind: chain
    pick b: bays
    offer: chk_item
    user: what day's the {{b.bay}} keyholder in || Keyholder for {{b.bay}}. Which day do they come in?
    think: I need the keyholder's day, and I have the bay {{b.bay}}.
    call: chk_bay(bay=b.bay)
    think: I have the crew member {{r1.keyholder}} but still need their day.
    call: chk_crew(who=r1.keyholder)
    think: I have the day, so I can answer.
    say: {{r2.name}} is in on {{r2.day_in}}.
  - |
    kind: chain
    pick g: gear
    offer: chk_bay
    user: deposit on that {{g.brand}} brand thing || Forget what it's called, made by {{g.brand}}. What's the deposit?
    think: I need the deposit, but I have no item name, so I must search.
    call: ls_items(brand=g.brand)
    think: I have the item {{r1[0]}} but still need its deposit.
    call: chk_item(item=r1[0])
    think: I have the deposit, so I can answer.
    say: The deposit on the {{g.brand}} {{r2.item}} is {{r2.deposit}}.
  - |
    kind: chain
    pick g: gear
    offer: sign_out
    user: if there's a {{g.item}} in, when's its bay shut || Could I grab a {{g.item}} later? If you've got any, what time does the bay shut?
    think: I need the stock and perhaps the bay's closing time, and I have the item {{g.item}}.
    call: chk_item(item=g.item)
    think: I have the bay {{r1.bay}} but still need its closing time, as some are in.
    call: chk_bay(bay=r1.bay)
    think: I have the time, so I can answer.
    say: There are {{r1.qty}} in, and the {{r1.bay}} bay shuts at {{r2.shuts}}.
  - |
    kind: math
    pick b: bays
    offer: mv_item
    user: how much more weight will the {{b.bay}} bay take || {{b.bay}} bay. Kilos to spare?
    think: I need the load and its limit to work out the spare load, and I have the bay {{b.bay}}.
    call: chk_bay(bay=b.bay)
    think: The limit is {{r1.max_load_kg}} kg and the load is {{r1.load_kg}} kg, so I must subtract.
    calc: {{r1.max_load_kg}} - {{r1.load_kg}}
    think: That is the spare load, so I can answer.
    say: It will take another {{r2}} kg.
  - |
    kind: math
    pick b: bays
    let n: rand(2, 5)
    offer: chk_item
    user: cost of {{n}} hrs repairs plus callout from the {{b.bay}} keyholder || Say the keyholder of {{b.bay}} spends {{n}} hours fixing my mower. Damage, with callout?
    think: I need the keyholder's hourly rate and callout to work out the repair cost, and I have the bay {{b.bay}}.
    call: chk_bay(bay=b.bay)
    think: I have the crew member {{r1.keyholder}} but still need their rates.
    call: chk_crew(who=r1.keyholder)
    think: The rate is {{r2.repair_per_hr}} an hour, so I must multiply by the {{n}} hours and add the {{r2.callout}} callout.
    calc: {{n}} * {{r2.repair_per_hr}} + {{r2.callout}}
    think: That is the repair cost, so I can answer.
    say: {{r2.name}} would charge {{r3}} with the callout.
  - |
    kind: math
    pick a, b: gear
    let n: rand(2, 4)
    let m: rand(2, 3)
    offer: sign_out
    user: price for the {{a.item}} {{n}} days and the {{b.item}} {{m}} weeks || What'd it cost to take the {{a.item}} for {{n}} days plus the {{b.item}} for {{m}} weeks?
    think: I need both rates to work out the total cost, and I have the items {{a.item}} and {{b.item}}.
    call: chk_item(item=a.item)
    call: chk_item(item=b.item)
    think: The rates are {{r1.per_day}} a day and {{r2.per_week}} a week, so I must multiply by {{n}} days and {{m}} weeks and add.
    calc: {{n}} * {{r1.per_day}} + {{m}} * {{r2.per_week}}
    think: That is the total, so I can answer.
    say: It would cost {{r3}} for both.
  - |
    kind: math
    pick g: gear
    let n: choice(2, 4)
    let p: choice(10, 20, 30)
    offer: sign_out
    user: how much for the {{g.item}}, {{n}} days, {{p}}% off || I get {{p}}% off. What's {{n}} days of the {{g.item}} come to?
    think: I need the day rate to work out the discounted cost, and I have the item {{g.item}}.
    call: chk_item(item=g.item)
    think: The rate is {{r1.per_day}} a day, so I must multiply by the {{n}} days and take off {{p}}%.
    calc: {{n}} * {{r1.per_day}} * (1 - {{p}} / 100)
    think: That is the discounted cost, so I can answer.
    say: It comes to {{r2}} with {{p}}% off.
  - |
    kind: stateful
    pick a, b: gear
    user: shift the {{a.item}} to {{b.bay}} || Stick the {{a.item}} in the {{b.bay}} bay.
    think: I need to move the item, and I have the item {{a.item}} and the bay {{b.bay}}.
    call: mv_item(item=a.item, bay=b.bay)
    think: That is done, so I can answer.
    say: The {{a.item}} is now in the {{r1.bay}} bay.
    user: what's in there now || Right. What's that bay got in it?
    think: I need the items there, and I have the bay {{b.bay}}.
    call: ls_items(bay=b.bay)
    think: I have the items, so I can answer.
    say: It holds the {{listed(r2)}}.
  - |
    kind: stateful
    pick a, b: gear
    offer: chk_bay
    user: put the {{a.item}} wherever the {{b.item}} lives || Move the {{a.item}} in with the {{b.item}}.
    think: I need the other item's bay before I can move the {{a.item}}, and I have the item {{b.item}}.
    call: chk_item(item=b.item)
    think: The bay is {{r1.bay}}, so I must move the {{a.item}} there.
    call: mv_item(item=a.item, bay=r1.bay)
    think: That is done, so I can answer.
    say: The {{a.item}} is now in the {{r2.bay}} bay with the {{b.item}}.
  - |
    kind: stateful
    pick g: gear
    let n: rand(2, 4)
    offer: chk_item
    user: sign out {{n}} {{g.item}}s, how many's that leave || Taking {{n}} {{g.item}}s. Sign them out and say what's left.
    think: I need to sign out and say what is left, and I have the item {{g.item}} and the number {{n}}.
    call: sign_out(item=g.item, n=n)
    think: That is done, so I can answer.
    say: I signed out {{n}}, which leaves {{r1.left}}.
  - |
    kind: ask
    pick g: gear
    offer: sign_out, chk_item
    user: sign out some {{g.item}}s for the lads || Taking a few {{g.item}}s. Sign them out.
    think: I need to sign out, and I have the item {{g.item}} but no number, so I must ask.
    say: How many {{g.item}}s are you taking?
  - |
    kind: ask
    pick g: gear
    offer: mv_item, chk_item
    user: shift the {{g.item}} to another bay || The {{g.item}}'s in the way. Move it.
    think: I need to move the item, and I have the item {{g.item}} but no bay, so I must ask.
    say: Which bay should the {{g.item}} go to?
  - |
    kind: mend
    pick c: crew
    user: what day for {{c.name}} || {{c.name}}. Which day's that?
    think: I need the day, and I have the name {{c.name}}.
    wrong: chk_bay(bay=c.name)
    think: {{c.name}} was not found that way, so it may be a crew member.
    call: chk_crew(who=c.name)
    think: I have the day, so I can answer.
    say: {{c.name}} is in on {{r2.day_in}}.
  - |
    kind: not_found
    let n: choice('belt sander', 'cement mixer', 'log splitter')
    offer: sign_out
    user: day rate on the {{n}} || What's a {{n}} cost a day?
    think: I need the day rate, and I have the item {{n}}.
    call: chk_item(item=n)
    think: {{n}} was not found, so I must say so.
    say: I couldn't find a {{n}} in the shed.
  - |
    kind: text
    pick s: scribbles
    offer: sign_out, chk_item
    user: what'd the last person make of the {{s.item}} || Card on the {{s.item}}. Short version.
    think: I need the gist of the card, and I have the item {{s.item}}.
    call: rd_card(item=s.item)
    think: I have the card, so I can answer.
    say: The last user says {{s.gist}}.
  - |
    kind: text
    pick s: scribbles
    offer: mv_item, chk_item
    user: any faults written on the {{s.item}} card || Last user note anything wrong with the {{s.item}}?
    think: I need the faults on the card, and I have the item {{s.item}}.
    call: rd_card(item=s.item)
    think: I have the card, so I can answer.
    say: Yes, the card mentions {{s.fault}}.
  - |
    kind: parallel
    pick a, b: gear
    let d: rand(12, 28)
    offer: chk_item
    user: sign out one {{a.item}} due 9 Oct 2027 and two {{b.item}}s due {{d}} Oct || Sign out one {{a.item}}, back October 9th 2027, and two {{b.item}}s, back October {{d}}.
    think: I need to sign out both, and I have 1 {{a.item}} due 2027-10-09 and 2 {{b.item}}s due 2027-10-{{d}}.
    call: sign_out(item=a.item, n=1, due='2027-10-09')
    call: sign_out(item=b.item, n=2, due='2027-10-' ~ d)
    think: That is done, so I can answer.
    say: They are signed out, leaving {{r1.left}} {{a.item}}s and {{r2.left}} {{b.item}}s.
  - |
    kind: no_tool
    offer: chk_item, ls_items
    pick w: [['German', 'Winkelschleifer'], ['Spanish', 'amoladora angular'], ['Dutch', 'haakse slijper']]
    user: what's angle grinder in {{w[0]}} || New neighbour speaks {{w[0]}}. How do I say angle grinder?
    think: I need a translation into {{w[0]}}, which takes no tool.
    say: In {{w[0]}} it is "{{w[1]}}".
  - |
    kind: math
    pick g: gear
    offer: sign_out
    user: {{g.item}} for a fortnight. How much cheaper by the week than by the day?
    think: I need the day and week rates to work out the saving, and I have the item {{g.item}}.
    call: chk_item(item=g.item)
    think: The rate is {{r1.per_day}} a day and a fortnight is 14 days, so I must multiply.
    calc: {{r1.per_day}} * 14
    think: That is the daily total, but I still need the saving, so I must take off 2 weeks at {{r1.per_week}}.
    calc: {{r2}} - 2 * {{r1.per_week}}
    think: That is the saving, so I can answer.
    say: It is {{r3}} cheaper by the week.
  - |
    kind: math
    pick g: gear
    offer: sign_out
    user: deposit on three {{g.item}}s, we're doing 2 gardens
    think: I need the deposit to work out the total, and I have the item {{g.item}}.
    call: chk_item(item=g.item)
    think: The deposit is {{r1.deposit}}, so I must multiply by the 3 items.
    calc: {{r1.deposit}} * 3
    think: That is the total, so I can answer.
    say: The deposit comes to {{r2}}.
  - |
    kind: math
    pick c: crew
    offer: chk_item
    user: {{c.name}} spent 40 min on my saw, no callout. owe what?
    think: I need the hourly rate to work out the cost, and I have the crew member {{c.name}}.
    call: chk_crew(who=c.name)
    think: The rate is {{r1.repair_per_hr}} an hour, so I must multiply by the 40 minutes and divide by 60.
    calc: {{r1.repair_per_hr}} * 40 / 60
    think: That is the cost, so I can answer.
    say: You owe {{r2|round(2)}}.
  - |
    kind: stateful
    pick a, b: gear
    offer: chk_item
    user: {{a.item}} lives in {{b.bay}} from today. Who's got the key to that?
    think: I need to move the item and then find the keyholder, and I have the item {{a.item}} and the bay {{b.bay}}.
    call: mv_item(item=a.item, bay=b.bay)
    think: That is done, but I still need the keyholder.
    call: chk_bay(bay=b.bay)
    think: I have the keyholder, so I can answer.
    say: The {{a.item}} is now in {{b.bay}}, and {{r2.keyholder}} has the key.
  - |
    kind: stateful
    pick g: gear
    offer: ls_items
    user: scouts want every {{g.item}} we've got. sign em out
    think: I need the stock before I can sign them out, and I have the item {{g.item}}.
    call: chk_item(item=g.item)
    think: The stock is {{r1.qty}}, so I must sign out that many.
    call: sign_out(item=g.item, n=r1.qty)
    think: That is done, so I can answer.
    say: I signed out all {{r1.qty}} {{g.item}}s.
  - |
    kind: mend
    pick g: gear
    user: week rate on the {{g.brand}}
    think: I need the week rate, and I have the item {{g.brand}}.
    wrong: chk_item(item=g.brand)
    think: {{g.brand}} was not found that way, so I must search.
    call: ls_items(brand=g.brand)
    think: I have the item {{r2[0]}} but still need its week rate.
    call: chk_item(item=r2[0])
    think: I have the rate, so I can answer.
    say: The {{g.brand}} {{r2[0]}} is {{r3.per_week}} a week.
  - |
    kind: chain
    pick b: bays
    offer: chk_bay, chk_item
    user: What's kept in {{b.bay}}, and is anything up with it?
    think: I need the item there and its faults, and I have the bay {{b.bay}}.
    call: ls_items(bay=b.bay)
    think: I have the item {{r1[0]}} but still need its faults.
    call: rd_card(item=r1[0])
    think: I have the item and its fault, so I can answer.
    say: It holds the {{r1[0]}}, which has {{find(scribbles, item=r1[0]).fault}}.
  - |
    kind: not_found
    pick g: gear
    offer: sign_out
    user: deposits: {{g.item}}, wood chipper
    think: I need both deposits, and I have the items {{g.item}} and wood chipper.
    call: chk_item(item=g.item)
    call: chk_item(item='wood chipper')
    think: The wood chipper was not found, but I have the {{g.item}}'s deposit, so I can answer.
    say: The {{g.item}} deposit is {{r1.deposit}}, but I couldn't find a wood chipper.
