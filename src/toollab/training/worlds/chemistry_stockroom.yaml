tables:
  reagents:
    - [name, cas, grams, reorder_at, molar_mass, purity, cabinet, supplier, memo, gist]
    - [sodium chloride, 7647-14-5, 1850, 500, 58.44, 99.5, C1, Halden Labs, The open tub has caked. Break it up before weighing. A sealed tub is behind it., the open tub has caked and should be broken up before weighing]
    - [citric acid, 77-92-9, 420, 600, 192.12, 99.0, C2, Química Sur, First years need this on Thursday. Leave the small jar for them. The scoop is missing., the small jar should be left for the first years on Thursday]
    - [copper sulfate, 7758-98-7, 760, 250, 159.61, 98.0, C3, Brandt & Oberg, The lid is cracked. I wrapped it in film for now. Wear gloves when you move it., the lid is cracked and you should wear gloves to move it]
    - [glucose, 50-99-7, 290, 400, 180.16, 99.8, C1, Química Sur, This batch drew moisture. Dry it before any analytical work. It is fine for demos., the batch drew moisture and needs drying before analytical work]
  cabinets:
    - [cabinet, room, keyholder, ventilated]
    - [C1, Prep Room, Wanjiru Kamau, false]
    - [C2, Teaching Lab, Piotr Zieliński, false]
    - [C3, Basement Store, Hana Novotná, true]
  suppliers:
    - [name, lead_days, minimum_order_eur, shipping_eur, phone]
    - [Halden Labs, 4, 75, 12, 555-0135]
    - [Química Sur, 9, 120, 18, 555-0177]
    - [Brandt & Oberg, 6, 50, 25, 555-0102]
tools:
  inventory_lookup:
    doc: Stock record for a reagent - grams on hand, reorder level, cabinet and supplier.
    params: {reagent: str}
    returns: only(find(reagents, name=reagent), 'name', 'grams', 'reorder_at', 'purity', 'cabinet', 'supplier')
  molar_mass:
    doc: Molar mass in g/mol.
    params: {compound: str}
    returns: find(reagents, name=compound).molar_mass
  cabinet_lookup:
    doc: Location and keyholder of a storage cabinet.
    params: {code: str}
    returns: |
      find(cabinets, cabinet=code) if code[:1] in 'Cc' else fail('Cabinet codes are the letter C and a number, such as C7.')
  supplier_terms:
    params: {supplier: str}
    returns: find(suppliers, name=supplier)
  shelf_memo:
    doc: The note that colleagues left on a reagent.
    params: {reagent: str}
    returns: only(find(reagents, name=reagent), 'name', 'memo')
  sign_out:
    doc: Withdraw an amount of a reagent from stock.
    changes: true
    params:
      reagent: str
      grams: float
      project?: str | Project to charge, if any
    returns: |
      {'reagent': reagent, 'withdrawn_g': grams, 'remaining_g': update(find(reagents, name=reagent), grams=find(reagents, name=reagent).grams - grams).grams} if grams <= find(reagents, name=reagent).grams else fail('Only ' ~ find(reagents, name=reagent).grams ~ ' g in stock.')
scripts:
  - |
    kind: math
    pick r: reagents
    let n: choice(0.25, 0.4, 1.5, 3)
    user: grams of {{r.name}} for {{n}} mol, 2 dp || I need {{n}} moles of {{r.name}}. What do I weigh out, to two decimals?
    think: I need the molar mass to work out the grams to weigh out, and I have the compound {{r.name}}.
    call: molar_mass(compound=r.name)
    think: The molar mass is {{r1}} g a mole, so I must multiply by the {{n}} moles.
    calc: {{r1}} * {{n}}
    think: That is the weight, so I can answer.
    say: Weigh out {{'%.2f'|format(r2)}} g of {{r.name}}.
  - |
    kind: chain
    pick r: reagents
    user: who has the key for the {{r.name}} || The {{r.name}} is locked away and my class starts in 20 minutes. Who can open it?
    think: I need the keyholder, and I have the reagent {{r.name}}.
    call: inventory_lookup(reagent=r.name)
    think: I have the cabinet {{r1.cabinet}} but still need its keyholder.
    call: cabinet_lookup(code=r1.cabinet)
    think: I have the keyholder, so I can answer.
    say: {{r2.keyholder}} holds the key to cabinet {{r1.cabinet}}, where the {{r.name}} is kept.
  - |
    kind: chain
    pick r: reagents
    user: How long would more {{r.name}} take to arrive? || lead time if we reorder {{r.name}}
    think: I need the lead time, and I have the reagent {{r.name}}.
    call: inventory_lookup(reagent=r.name)
    think: I have the supplier {{r1.supplier}} but still need their lead time.
    call: supplier_terms(supplier=r1.supplier)
    think: I have the lead time, so I can answer.
    say: {{r2.name}} takes {{r2.lead_days}} days to deliver.
  - |
    kind: chain
    pick r: [reagents[1], reagents[3]]
    user: Is {{r.name}} below its reorder level? If so get me the supplier's phone. || if we're low on {{r.name}} i need the number to order more
    think: I need the supplier's phone if stock is low, and I have the reagent {{r.name}}.
    call: inventory_lookup(reagent=r.name)
    think: {{r1.grams}} is less than {{r1.reorder_at}}, and I have the supplier {{r1.supplier}} but still need their phone.
    call: supplier_terms(supplier=r1.supplier)
    think: I have the number, so I can answer.
    say: Stock is {{r1.grams}} g, below the reorder level of {{r1.reorder_at}} g. Ring {{r2.name}} on {{r2.phone}}.
  - |
    kind: chain
    pick r: [reagents[0], reagents[2]]
    offer: supplier_terms
    user: Is {{r.name}} below its reorder level? If so get me the supplier's phone. || if we're low on {{r.name}} i need the number to order more
    think: I need the supplier's phone if stock is low, and I have the reagent {{r.name}}.
    call: inventory_lookup(reagent=r.name)
    think: {{r1.grams}} is more than {{r1.reorder_at}}, so I can answer.
    say: There is no need to order: you have {{r1.grams}} g, above the reorder level of {{r1.reorder_at}} g.
  - |
    kind: single
    pick s: suppliers
    user: Wie hoch ist der Mindestbestellwert bei {{s.name}}? || mindestbestellwert {{s.name}}?
    think: I need the minimum order, and I have the supplier {{s.name}}.
    call: supplier_terms(supplier=s.name)
    think: I have the minimum, so I can answer.
    say: Der Mindestbestellwert bei {{s.name}} beträgt {{r1.minimum_order_eur}} €.
  - |
    kind: parallel
    pick a, b: reagents
    user: molar masses, {{a.name}} and {{b.name}} || What are the molar masses of {{a.name}} and of {{b.name}}?
    think: I need both molar masses, and I have the compounds {{a.name}} and {{b.name}}.
    call: molar_mass(compound=a.name)
    call: molar_mass(compound=b.name)
    think: I have both, so I can answer.
    say: The molar mass is {{r1}} g/mol for {{a.name}} and {{r2}} g/mol for {{b.name}}.
  - |
    kind: parallel
    pick r: reagents
    user: For my write-up I need the purity of our {{r.name}} and its molar mass. || {{r.name}} purity + g/mol
    think: I need the purity and molar mass, and I have the reagent {{r.name}}.
    call: inventory_lookup(reagent=r.name)
    call: molar_mass(compound=r.name)
    think: I have both, so I can answer.
    say: The {{r.name}} is {{r1.purity}}% pure, with a molar mass of {{r2}} g/mol.
  - |
    kind: math
    pick r: reagents
    let n: choice(2, 5, 10)
    offer: sign_out
    user: If I split all our {{r.name}} among {{n}} benches, how much does each get? || {{r.name}} stock divided evenly over {{n}} groups = ? dont take any yet
    think: I need the grams held to work out each share of the stock, and I have the reagent {{r.name}}.
    call: inventory_lookup(reagent=r.name)
    think: The stock is {{r1.grams}} g, so I must divide by {{n}}.
    calc: {{r1.grams}} / {{n}}
    think: That is the share, so I can answer.
    say: Each would get {{r2}} g of {{r.name}}.
  - |
    kind: stateful
    pick r: reagents
    let g: choice(12.5, 40, 75, 110)
    let p: choice('Buffer Study', 'Outreach', 'Crystal Growth')
    user: Sign out {{g}} g of {{r.name}} against {{p}}. || taking {{g}}g {{r.name}}, charge project {{p}}
    think: I need to sign out stock, and I have the reagent {{r.name}}, the amount {{g}} g and the project {{p}}.
    call: sign_out(reagent=r.name, grams=g, project=p)
    think: That is done, so I can answer.
    say: I signed out {{g}} g of {{r.name}} for {{p}}, leaving {{r1.remaining_g}} g.
  - |
    kind: stateful
    pick r: reagents
    let g: choice(2000, 2500, 3200)
    user: withdraw {{g}} g {{r.name}} || Book out {{g}} grams of {{r.name}} for me.
    think: I need to sign out stock, and I have the reagent {{r.name}} and the amount {{g}} g.
    wrong: sign_out(reagent=r.name, grams=g)
    think: That was refused, so I must say so.
    say: I couldn't sign out {{g}} g, because only {{r.grams}} g of {{r.name}} is in stock.
  - |
    kind: text
    pick r: reagents
    offer: sign_out
    user: anyone leave a note on the {{r.name}} || Before I use the {{r.name}}, what does its memo say?
    think: I need the note, and I have the reagent {{r.name}}.
    call: shelf_memo(reagent=r.name)
    think: I have the note, so I can answer.
    say: The note says that {{r.gist}}.
  - |
    kind: mend
    pick c: cabinets
    user: which room is cabinet {{c.cabinet[1:]}} in || Where do I find cabinet number {{c.cabinet[1:]}}?
    think: I need the room, and I have the cabinet {{c.cabinet[1:]}}.
    wrong: cabinet_lookup(code=c.cabinet[1:])
    think: That failed, so I need to add the letter C.
    call: cabinet_lookup(code=c.cabinet)
    think: I have the room, so I can answer.
    say: Cabinet {{r2.cabinet}} is in the {{r2.room}}.
  - |
    kind: ask
    pick r: reagents
    offer: sign_out
    user: sign out some {{r.name}} || I took a bit of {{r.name}}, please log it.
    think: I need to sign out stock, and I have the reagent {{r.name}} but no amount, so I must ask.
    say: How many grams of {{r.name}} should I sign out?
  - |
    kind: math
    pick r: reagents
    offer: sign_out
    user: the {{r.name}} tub takes 2.5 kg. how many more grams would go in
    think: I need the stock to work out the room left, and I have the reagent {{r.name}}.
    call: inventory_lookup(reagent=r.name)
    think: The stock is {{r1.grams}} g and 2.5 kg is 2500 g, so I must subtract.
    calc: 2500 - {{r1.grams}}
    think: That is the room left, so I can answer.
    say: Another {{r2}} g would go in.
  - |
    kind: math
    pick r: reagents
    let v: choice(250, 500, 750)
    offer: inventory_lookup
    user: Making {{v}} mL of 0.2 molar {{r.name}} for period 3. Grams?
    think: I need the molar mass to work out the grams, and I have the compound {{r.name}}.
    call: molar_mass(compound=r.name)
    think: The volume is {{v}} mL at 0.2 moles a litre, so I must divide by 1000 and multiply by 0.2.
    calc: {{v}} / 1000 * 0.2
    think: That is the moles, but I still need grams, so I must multiply by the molar mass {{r1}}.
    calc: {{r2}} * {{r1}}
    think: That is the weight, so I can answer.
    say: Weigh out {{r3|round(2)}} g.
  - |
    kind: math
    pick s: suppliers
    user: 300 euro left this term. what remains after the smallest order {{s.name}} allows, delivered?
    think: I need the minimum order and shipping to work out what is left, and I have the supplier {{s.name}}.
    call: supplier_terms(supplier=s.name)
    think: The minimum is €{{r1.minimum_order_eur}} and shipping is €{{r1.shipping_eur}}, so I must take both from the €300.
    calc: 300 - {{r1.minimum_order_eur}} - {{r1.shipping_eur}}
    think: That is what is left, so I can answer.
    say: €{{r2}} would remain.
  - |
    kind: stateful
    pick r: reagents
    user: year 11 used up all the {{r.name}}, book it out
    think: I need the stock before I can sign it all out, and I have the reagent {{r.name}}.
    call: inventory_lookup(reagent=r.name)
    think: The stock is {{r1.grams}} g, so I must sign out that amount.
    call: sign_out(reagent=r.name, grams=r1.grams)
    think: That is done, so I can answer.
    say: I signed out all {{r1.grams}} g of {{r.name}}.
  - |
    kind: stateful
    pick r: reagents
    let g: rand(20, 90)
    offer: supplier_terms
    user: Nabbed {{g}} g of {{r.name}}, log it. Which cabinet does the tub go back in?
    think: I need to sign out stock and then find its cabinet, and I have the reagent {{r.name}} and the amount {{g}} g.
    call: sign_out(reagent=r.name, grams=g)
    think: That is done, but I still need the cabinet.
    call: inventory_lookup(reagent=r.name)
    think: I have the cabinet, so I can answer.
    say: I signed out {{g}} g, and it goes back in {{r2.cabinet}}.
  - |
    kind: mend
    pick r: reagents
    user: shipping fee for {{r.name}}?
    think: I need the shipping fee, and I have the supplier {{r.name}}.
    wrong: supplier_terms(supplier=r.name)
    think: {{r.name}} was not found that way, so it may be a reagent.
    call: inventory_lookup(reagent=r.name)
    think: I have the supplier {{r2.supplier}} but still need their shipping fee.
    call: supplier_terms(supplier=r2.supplier)
    think: I have the fee, so I can answer.
    say: {{r3.name}} charges €{{r3.shipping_eur}} for shipping.
  - |
    kind: chain
    pick r: reagents
    offer: shelf_memo
    user: what room is the {{r.name}} in, and is its cabinet vented
    think: I need the cabinet's room and ventilation, and I have the reagent {{r.name}}.
    call: inventory_lookup(reagent=r.name)
    think: I have the cabinet {{r1.cabinet}} but still need its room and ventilation.
    call: cabinet_lookup(code=r1.cabinet)
    think: I have the room and the ventilation, so I can answer.
    say: It is in the {{r2.room}}, in {{r1.cabinet}}, which is {{'ventilated' if r2.ventilated else 'not ventilated'}}.
  - |
    kind: no_tool
    offer: sign_out, molar_mass
    user: what's sodium chloride called in the kitchen
    think: I need the everyday name of sodium chloride, which takes no tool.
    say: It is table salt.
