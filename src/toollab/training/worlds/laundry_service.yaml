tables:
  bags:
    - [tag, customer, wash, kg, pieces, stage]
    - [B204, Mrs Okafor, Snowdrop, 6.5, 23, drying]
    - [B318, Mr Lindqvist, Feather, 2.4, 7, waiting]
    - [B425, Ms Tran, Ironside, 9.2, 14, washing]
    - [B577, Dr Bellamy, Evergreen, 4.8, 19, folded]
  washes:
    - [name, machine, price_per_kg, express_per_kg, wash_temp, dry_temp, minutes]
    - [Snowdrop, Bertha, 3.2, 4.75, 60, 70, 85]
    - [Feather, Dolly, 5.6, 7.9, 20, 35, 40]
    - [Ironside, Hercules, 3.85, 5.4, 90, 80, 120]
    - [Evergreen, Mabel, 2.45, 3.95, 30, 50, 65]
  machines:
    - [name, max_kg, spin_rpm, attendant, last_serviced, next_service]
    - [Bertha, 14.5, 1400, Yusuf, '2026-10-12', '2027-04-12']
    - [Dolly, 6.5, 600, Carmen, '2026-11-03', '2027-05-03']
    - [Hercules, 22, 1600, Bogdan, '2026-09-21', '2027-03-22']
    - [Mabel, 10.5, 1200, Anjali, '2026-12-07', '2027-06-07']
  notes:
    - [tag, text, stain, gist]
    - [B204, These are the things from the christening. The tablecloth has red wine on it. No starch this time., red wine on the tablecloth, the tablecloth has a wine stain and no starch is wanted]
    - [B318, Most of this is silk. There is ink on the cream shirt. I would like everything on hangers., ink on the cream shirt, a shirt has an ink stain and everything should go on hangers]
    - [B425, This is all workshop gear. The overalls have engine oil on them. The pockets are empty. Scent gives me a rash., engine oil on the overalls, the overalls are oily and scent causes a rash]
    - [B577, Sorry about the state of these. There is grass on the white trousers. The socks need not be paired., grass on the white trousers, the trousers have grass stains and the socks need not be paired]
tools:
  check_bag:
    doc: Use this to check on a bag of laundry. Give it the tag!
    params: {tag: str}
    returns: find(bags, tag=tag)
  check_wash:
    doc: Use this to see the prices and settings of a wash programme.
    params: {programme: str}
    returns: find(washes, name=programme)
  check_machine:
    doc: Use this to learn about one of our machines.
    params: {nickname: str}
    returns: find(machines, name=nickname)
  whose_bags:
    doc: Use this to get the bag tags of a customer.
    params: {customer: str | Title and surname}
    returns: where(bags, customer=customer)|map(attribute='tag')|list
  customer_note:
    doc: Use this to read what the customer wrote on the slip.
    params: {tag: str}
    returns: find(notes, tag=tag).text
  switch_wash:
    doc: Use this to put a bag on another programme.
    changes: true
    params: {tag: str, programme: str}
    returns: only(update(find(bags, tag=tag), wash=find(washes, name=programme).name), 'tag', 'wash')
  send_van:
    doc: Use this to book a bag's home delivery.
    changes: true
    params: {tag: str, day: date}
    returns: |
      {'booked': find(bags, tag=tag).tag, 'day': day, 'driver': choice('Moss', 'Rita', 'Kwame')}
scripts:
  - |
    kind: chain
    pick b: bags
    offer: check_machine
    user: how hot does the programme for {{b.tag}} dry, love || Just checking, what's the drying temperature on bag {{b.tag}}'s programme?
    think: I need the programme's drying temperature, and I have the bag {{b.tag}}.
    call: check_bag(tag=b.tag)
    think: I have the programme {{r1.wash}} but still need its drying temperature.
    call: check_wash(programme=r1.wash)
    think: I have the temperature, so I can answer.
    say: It is on {{r2.name}}, which dries at {{r2.dry_temp}} degrees.
  - |
    kind: chain
    pick b: bags
    offer: whose_bags
    user: who minds the machine that {{b.tag}} goes in || Left a ring in {{b.tag}}! Who's the attendant on its machine?
    think: I need the machine's attendant, and I have the bag {{b.tag}}.
    call: check_bag(tag=b.tag)
    think: I have the programme {{r1.wash}} but still need its machine's attendant.
    call: check_wash(programme=r1.wash)
    think: I have the machine {{r2.machine}} but still need its attendant.
    call: check_machine(nickname=r2.machine)
    think: I have the attendant, so I can answer.
    say: {{r3.attendant}} looks after {{r3.name}}, the machine for {{b.tag}}.
  - |
    kind: chain
    pick b: bags
    offer: check_machine
    user: {{b.customer}} is on the phone, how many minutes does their wash take || How long is the programme for {{b.customer}}'s washing?
    think: I need the programme's length, but I have no bag tag, so I must search.
    call: whose_bags(customer=b.customer)
    think: I have the bag {{r1[0]}} but still need its programme's length.
    call: check_bag(tag=r1[0])
    think: I have the programme {{r2.wash}} but still need its length.
    call: check_wash(programme=r2.wash)
    think: I have the length, so I can answer.
    say: It is on {{r3.name}}, which takes {{r3.minutes}} minutes.
  - |
    kind: chain
    pick w: washes
    offer: check_bag
    user: when's the machine for the {{w.name}} wash due its service || Next service date of the machine that runs {{w.name}}, ta.
    think: I need the machine's next service, and I have the programme {{w.name}}.
    call: check_wash(programme=w.name)
    think: I have the machine {{r1.machine}} but still need its next service.
    call: check_machine(nickname=r1.machine)
    think: I have the date, so I can answer.
    say: {{r2.name}} is next serviced on {{r2.next_service}}.
  - |
    kind: chain
    pick b: bags
    offer: check_wash, send_van
    user: if {{b.tag}} is under 2 kg tell me its programme's express rate, otherwise just the weight || Is {{b.tag}} below 2 kg? Only if so, look up its express rate.
    think: I need the express rate if the bag is light, and I have the bag {{b.tag}}.
    call: check_bag(tag=b.tag)
    think: {{r1.kg}} is more than 2, so I can answer.
    say: {{b.tag}} weighs {{r1.kg}} kg, so it is not under 2 kg.
  - |
    kind: math
    pick b: bags
    pick q: [['express', 'express_per_kg'], ['standard', 'price_per_kg']]
    offer: switch_wash
    user: what would it cost to do {{b.tag}} at the {{q[0]}} rate || What's bag {{b.tag}} come to at {{q[0]}} prices?
    think: I need the weight and rate to work out the {{q[0]}} cost, and I have the bag {{b.tag}}.
    call: check_bag(tag=b.tag)
    think: I have the programme {{r1.wash}} but still need its {{q[0]}} rate.
    call: check_wash(programme=r1.wash)
    think: The weight is {{r1.kg}} kg and the {{q[0]}} rate is {{r2[q[1]]}} a kg, so I must multiply.
    calc: {{r1.kg}} * {{r2[q[1]]}}
    think: That is the cost, so I can answer.
    say: It comes to {{round(r3, 2)}}.
  - |
    kind: math
    pick a, b: washes
    let n: choice(2, 3, 4.5)
    let m: choice(5, 6)
    offer: check_bag
    user: {{n}} kg on {{a.name}} and {{m}} kg on {{b.name}}, what's the damage || Price up {{n}} kilos of {{a.name}} wash and {{m}} kilos of {{b.name}} for me.
    think: I need both rates to work out the total price, and I have the programmes {{a.name}} and {{b.name}}.
    call: check_wash(programme=a.name)
    call: check_wash(programme=b.name)
    think: The rates are {{r1.price_per_kg}} and {{r2.price_per_kg}} a kg, so I must multiply by {{n}} kg and {{m}} kg and add.
    calc: {{n}} * {{r1.price_per_kg}} + {{m}} * {{r2.price_per_kg}}
    think: That is the total, so I can answer.
    say: That is {{round(r3, 2)}} altogether.
  - |
    kind: math
    pick w: washes
    let n: choice(4, 6, 8)
    let p: choice(10, 20, 25)
    offer: check_bag
    user: got a {{p}}% off voucher, how much for {{n}} kg on {{w.name}} || {{n}} kilos on the {{w.name}} wash less {{p}}% pensioner discount?
    think: I need the rate to work out the discounted price, and I have the programme {{w.name}}.
    call: check_wash(programme=w.name)
    think: The rate is {{r1.price_per_kg}} a kg, so I must multiply by {{n}} kg and take off {{p}}%.
    calc: {{n}} * {{r1.price_per_kg}} * (1 - {{p}} / 100)
    think: That is the discounted price, so I can answer.
    say: It is {{round(r2, 2)}} with the discount.
  - |
    kind: math
    pick b: bags
    let n: rand(2, 5)
    offer: customer_note
    user: I've ironed {{n}} pieces from {{b.tag}}, how many to go || Done {{n}} of the things in {{b.tag}}. How many does that leave me?
    think: I need the piece count to work out the pieces left, and I have the bag {{b.tag}}.
    call: check_bag(tag=b.tag)
    think: The count is {{r1.pieces}} pieces, so I must take off the {{n}} done.
    calc: {{r1.pieces}} - {{n}}
    think: That is the number left, so I can answer.
    say: You have {{r2}} pieces to go.
  - |
    kind: stateful
    pick b: bags
    pick w: washes|rejectattr('name', 'eq', b.wash)|list
    offer: check_bag
    user: pop {{b.tag}} on {{w.name}} instead || Switch {{b.tag}} to the {{w.name}} wash, ta.
    think: I need to switch the programme, and I have the bag {{b.tag}} and the programme {{w.name}}.
    call: switch_wash(tag=b.tag, programme=w.name)
    think: That is done, so I can answer.
    say: {{b.tag}} is now on {{r1.wash}}.
    user: how hot does that one wash || And what's the wash temperature on that?
    think: I need the wash temperature, and I have the programme {{w.name}}.
    call: check_wash(programme=w.name)
    think: I have the temperature, so I can answer.
    say: {{w.name}} washes at {{r2.wash_temp}} degrees.
  - |
    kind: stateful
    pick b: bags
    let d: rand(10, 27)
    offer: check_bag
    user: send {{b.customer}}'s washing home on {{d}} February 2027 || Book the van for {{b.customer}}'s bag, Feb {{d}} 2027.
    think: I need the bag tag before I can book the delivery, and I have the customer {{b.customer}}.
    call: whose_bags(customer=b.customer)
    think: The bag is {{r1[0]}}, so I must book its delivery for 2027-02-{{d}}.
    call: send_van(tag=r1[0], day='2027-02-' ~ d)
    think: That is done, so I can answer.
    say: {{r2.driver}} will deliver {{r2.booked}} on {{r2.day}}.
  - |
    kind: stateful
    pick b: bags
    let d: rand(10, 28)
    offer: check_bag
    user: book delivery of {{b.tag}} for {{d}} Jan 2027 and tell me who's driving || Van for {{b.tag}} on January {{d}}, 2027 please. Who'll bring it?
    think: I need to book the delivery and name the driver, and I have the bag {{b.tag}} and the date 2027-01-{{d}}.
    call: send_van(tag=b.tag, day='2027-01-' ~ d)
    think: That is done, so I can answer.
    say: It is booked for {{r1.day}}, and {{r1.driver}} is driving.
  - |
    kind: ask
    pick b: bags
    offer: switch_wash, check_bag
    user: pop {{b.tag}} on a different wash || Switch the programme on {{b.tag}}, would you.
    think: I need to switch the programme, and I have the bag {{b.tag}} but no programme, so I must ask.
    say: Which programme should {{b.tag}} go on?
  - |
    kind: ask
    offer: send_van, whose_bags
    user: send my washing home on 15 February 2027 || Book the van for my bag, Jan 20 2027, ta.
    think: I need to book the delivery, and I have the date but no bag tag, so I must ask.
    say: What is the tag on your bag?
  - |
    kind: mend
    pick w: washes
    user: how fast does {{w.name}} spin || What's the spin speed on {{w.name}}?
    think: I need the spin speed, and I have the machine {{w.name}}.
    wrong: check_machine(nickname=w.name)
    think: {{w.name}} was not found that way, so it may be a programme.
    call: check_wash(programme=w.name)
    think: I have the machine {{r2.machine}} but still need its spin speed.
    call: check_machine(nickname=r2.machine)
    think: I have the speed, so I can answer.
    say: {{w.name}} runs in {{r3.name}}, which spins at {{r3.spin_rpm}} rpm.
  - |
    kind: not_found
    let x: choice('B205', 'B660', 'B813')
    offer: whose_bags
    user: is {{x}} done yet || Where's bag {{x}} up to?
    think: I need the bag's stage, and I have the bag {{x}}.
    call: check_bag(tag=x)
    think: {{x}} was not found, so I must say so.
    say: I couldn't find a bag tagged {{x}}.
  - |
    kind: text
    pick n: notes
    offer: check_bag, switch_wash
    user: any stains mentioned on the slip for {{n.tag}} || What stain did the customer write about for {{n.tag}}?
    think: I need the stain in the note, and I have the bag {{n.tag}}.
    call: customer_note(tag=n.tag)
    think: I have the note, so I can answer.
    say: The note mentions {{n.stain}}.
  - |
    kind: text
    pick n: notes
    offer: send_van
    user: haven't got my glasses, what's the gist of the note on {{n.tag}} || Sum up the slip for {{n.tag}}, love.
    think: I need a summary of the note, and I have the bag {{n.tag}}.
    call: customer_note(tag=n.tag)
    think: I have the note, so I can answer.
    say: It says {{n.gist}}.
  - |
    kind: parallel
    pick a, b: bags
    offer: check_bag
    user: van for {{a.tag}} on the ninth of March 2027 and {{b.tag}} the day after || Deliver {{a.tag}} on March 9th 2027 and {{b.tag}} on the 10th.
    think: I need to book both deliveries, and I have the bags {{a.tag}} and {{b.tag}} and the dates 2027-03-09 and 2027-03-10.
    call: send_van(tag=a.tag, day='2027-03-09')
    call: send_van(tag=b.tag, day='2027-03-10')
    think: That is done, so I can answer.
    say: {{a.tag}} goes out on {{r1.day}} and {{b.tag}} on {{r2.day}}.
  - |
    kind: no_tool
    pick w: [['washing machine', 'Waschmaschine'], ['stain', 'Fleck'], ['laundry bag', 'Wäschesack']]
    offer: check_machine, check_bag
    user: what's {{w[0]}} in German || Got a German gent at the counter, how do I say "{{w[0]}}"?
    think: I need a German translation, which takes no tool.
    say: In German it is "{{w[1]}}".
  - |
    kind: math
    pick w: washes
    pick g: [750, 1500, 2500]
    offer: check_bag
    user: just {{g}} g of smalls on {{w.name}}, no rush. price?
    think: I need the standard rate to work out the price, and I have the programme {{w.name}}.
    call: check_wash(programme=w.name)
    think: The rate is {{r1.price_per_kg}} a kg, so I must divide the {{g}} g by 1000 and multiply.
    calc: {{g}} / 1000 * {{r1.price_per_kg}}
    think: That is the price, so I can answer.
    say: It costs {{r2|round(2)}}.
  - |
    kind: math
    pick b: bags
    pick m: [machines[0], machines[2], machines[3]]
    offer: switch_wash
    user: If {{b.tag}} went in {{m.name}}, how much more could I squeeze in?
    think: I need the weight and capacity to work out the room left, and I have the bag {{b.tag}} and the machine {{m.name}}.
    call: check_bag(tag=b.tag)
    call: check_machine(nickname=m.name)
    think: The capacity is {{r2.max_kg}} kg and the bag is {{r1.kg}} kg, so I must subtract.
    calc: {{r2.max_kg}} - {{r1.kg}}
    think: That is the room left, so I can answer.
    say: There is room for {{r3|round(1)}} kg more.
  - |
    kind: math
    pick a: washes[:3]
    let n: rand(3, 9)
    offer: switch_wash
    user: what do i save on {{n}} kilos going Evergreen rather than {{a.name}}
    think: I need both rates to work out the saving, and I have the programmes Evergreen and {{a.name}}.
    call: check_wash(programme='Evergreen')
    call: check_wash(programme=a.name)
    think: The rates are {{r2.price_per_kg}} and {{r1.price_per_kg}} a kg, so I must subtract and multiply by the {{n}} kg.
    calc: ({{r2.price_per_kg}} - {{r1.price_per_kg}}) * {{n}}
    think: That is the saving, so I can answer.
    say: You save {{r3|round(2)}}.
  - |
    kind: stateful
    pick b: bags[:3]
    offer: check_bag
    user: {{b.tag}} should've been Evergreen, sort it. which machine's that mean?
    think: I need to switch the programme and then find its machine, and I have the bag {{b.tag}} and the programme Evergreen.
    call: switch_wash(tag=b.tag, programme='Evergreen')
    think: That is done, but I still need the machine.
    call: check_wash(programme='Evergreen')
    think: I have the machine, so I can answer.
    say: {{b.tag}} is now on Evergreen, which runs in {{r2.machine}}.
  - |
    kind: stateful
    pick a, b: bags
    offer: check_wash
    user: Do {{a.tag}} the same way as {{b.tag}}, love.
    think: I need the other bag's programme before I can switch {{a.tag}}, and I have the bag {{b.tag}}.
    call: check_bag(tag=b.tag)
    think: The programme is {{r1.wash}}, so I must put {{a.tag}} on that.
    call: switch_wash(tag=a.tag, programme=r1.wash)
    think: That is done, so I can answer.
    say: {{a.tag}} is now on {{r2.wash}}, like {{b.tag}}.
  - |
    kind: chain
    pick n: notes
    user: anything on {{n.tag}} that wants pre-treating?
    think: I need any stains, and I have the bag {{n.tag}}.
    call: check_bag(tag=n.tag)
    think: That does not give the stains, so I must read the customer's note.
    call: customer_note(tag=n.tag)
    think: I have the stain, so I can answer.
    say: Yes, there is {{n.stain}}.
  - |
    kind: chain
    pick w: washes
    offer: check_bag
    user: how hot does the {{w.name}} programme wash and who minds its machine
    think: I need the wash temperature and the machine's attendant, and I have the programme {{w.name}}.
    call: check_wash(programme=w.name)
    think: I have the temperature and the machine {{r1.machine}} but still need its attendant.
    call: check_machine(nickname=r1.machine)
    think: I have the temperature and the attendant, so I can answer.
    say: It washes at {{r1.wash_temp}} degrees in {{r1.machine}}, which {{r2.attendant}} minds.
  - |
    kind: not_found
    pick b: bags
    user: where are {{b.tag}} and B990 up to
    think: I need both stages, and I have the bags {{b.tag}} and B990.
    call: check_bag(tag=b.tag)
    call: check_bag(tag='B990')
    think: B990 was not found, but I have {{b.tag}}'s stage, so I can answer.
    say: {{b.tag}} is {{r1.stage}}, but I couldn't find B990.
