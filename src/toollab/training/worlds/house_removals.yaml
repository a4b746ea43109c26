tables:
  vans:
    - [name, cubic_metres, day_rate, height_m, holds, advice]
    - [Terrier, 6, 48.5, 1.9, 'That is about one bedroom''s worth: a bed, a desk and some boxes.', 'That clears many car park barriers, but read each sign first.']
    - [Mule, 11, 67, 2.5, That is about the contents of a small one-bedroom flat., 'Stay out of multi-storey car parks, as most are lower than that.']
    - [Ox, 19, 92.5, 3.2, That is about the contents of a two-bedroom flat., 'Check the route for low bridges, and watch for branches when you park.']
    - [Mammoth, 34, 145, 3.7, That is about the furniture of a three-bedroom house., 'Plan a route for lorries, because many railway bridges are lower than that.']
  guide:
    - [title, text]
    - [Piano tuning, We do not tune instruments. A local tuner leaves cards in our office. Mention us for a discount.]
    - [Moving a piano, Uprights need a crew of four. We bring a padded trolley. Tell us about any stairs.]
    - [Fridge and freezer, Switch them off a day before the move. They travel upright. We will not load them wet.]
    - [Office fridge, The crew's milk is on the top shelf. Label your lunch. It is emptied on Fridays.]
    - [Parking at our depot, Visitors use the bays by the gate. The yard is for vans. It is locked at night.]
    - [Parking on moving day, The customer must get the council permit. We need three car lengths. Cones are supplied.]
  asks:
    - [query, question, fact, line1, line2]
    - [piano, how many people it takes to move an upright piano, An upright piano needs a crew of four., it will take four people to move the piano., 'Could you clear the hallway before they arrive?']
    - [fridge, when to switch off the fridge before a move, The fridge must be switched off a day before the move., the fridge has to go off the day before we move., Let's eat up what is in it this week.]
    - [parking, who gets the parking permit for moving day, The customer must get the permit from the council., the parking permit for the van is up to us., 'Could you ring the council about it today?']
  claims:
    - [id, damage, priority]
    - [CL-704, Dented filing cabinet, normal]
  gripes:
    - [text]
    - [Your crew scratched the top of my oak table]
    - [The big mirror arrived with a crack across it]
    - [One leg of our sofa snapped off in the van]
    - [A box of plates got crushed under the washing machine]
tools:
  get_van:
    doc: Load space, daily rate and height of a van.
    params: {name: str}
    returns: |
      only(find(vans, name=name), 'name', 'cubic_metres', 'day_rate', 'height_m')
  search_guide:
    doc: Search the firm's handbook.
    params: {keyword: str}
    returns: |
      search(guide, keyword)
  file_claim:
    doc: File a damage claim.
    changes: true
    params: {damage: str}
    returns: |
      add(claims, id='CL-' ~ (700 + 20 * len(claims) + rand(0, 19)), damage=damage, priority='normal')
  set_claim_priority:
    doc: Change a claim's priority.
    changes: true
    params: {claim_id: str, priority: low/normal/urgent}
    returns: |
      update(find(claims, id=claim_id), priority=priority)
  list_vans:
    doc: Names of the vans, smallest first.
    returns: vans|map(attribute='name')|list
  get_claim:
    doc: Damage and priority of a claim.
    params: {claim_id: str}
    returns: find(claims, id=claim_id)
scripts:
  - |
    kind: compose
    pick v: vans
    offer: search_guide
    user: How much does the {{v.name}} van hold? I can't picture cubic metres, so say what that means. || Load space of the {{v.name}}, please, and what that is in everyday terms.
    think: I need the load space and then a note on it, and I have the van {{v.name}}.
    call: get_van(name=v.name)
    think: I have the load space and can write the note myself, so I can answer.
    say: The {{v.name}} holds {{r1.cubic_metres}} cubic metres. {{v.holds}}
  - |
    kind: compose
    pick v: vans
    user: How tall is the {{v.name}} van, and what should I watch out for when driving it? || Get the height of the {{v.name}}, then advise a first-time driver.
    think: I need the height and then advice on it, and I have the van {{v.name}}.
    call: get_van(name=v.name)
    think: I have the height and can write the advice myself, so I can answer.
    say: The {{v.name}} is {{r1.height_m}} m tall. {{v.advice}}
  - |
    kind: compose
    pick q: asks
    let p: choice('Sam', 'Mira', 'Jonas')
    offer: get_van
    user: Check the handbook for {{q.question}}, then write {{p}} a two-line text about it. || Find out {{q.question}} and draft a message of two lines to my partner {{p}}.
    think: I need the rule and then a message, and I have the topic {{q.query}}.
    call: search_guide(keyword=q.query)
    think: I have the rule and can write the message myself, so I can answer.
    say: {{q.fact}} You could send:\nHi {{p}}, {{q.line1}}\n{{q.line2}}
  - |
    kind: compose
    pick v: vans
    offer: search_guide
    user: What's the day rate for the {{v.name}}? Then list exactly four things to bring, as bullets. || Price the {{v.name}} van for a day and tell me what to bring for the move in 4 bullets.
    think: I need the day rate and then a list, and I have the van {{v.name}}.
    call: get_van(name=v.name)
    think: I have the day rate and can write the list myself, so I can answer.
    say: The {{v.name}} costs {{r1.day_rate}} a day.\n- Work gloves\n- Old blankets for padding\n- Straps to hold the load\n- Packing tape
  - |
    kind: compose
    offer: get_van
    user: What does the handbook say about getting a fridge ready to move? Explain the reason as if to a child. || Look up how to prepare the fridge for the move, then tell my seven-year-old why.
    think: I need the rule and then an explanation, and I have the topic fridge.
    call: search_guide(keyword='fridge')
    think: I have the rule and can write the explanation myself, so I can answer.
    say: Switch the fridge off a day before the move, and it must be dry and upright. For a child: "The fridge has ice hiding inside, so we let it melt at home instead of making puddles in the van."
  - |
    kind: stateful
    pick g: gripes
    offer: search_guide, set_claim_priority
    user: {{g.text}}. I want to make a claim. || {{g.text}}, and I'm not happy. Put it on record and tell me the reference.
    think: I need to file a claim, and I have the damage.
    call: file_claim(damage=g.text)
    think: That is done, so I can answer.
    say: I am sorry about the damage. Your claim is filed as {{r1.id}}.
  - |
    kind: stateful
    pick a, b, c: ['torn mattress', 'chipped wardrobe', 'smashed lamp', 'bent bed frame', 'cracked television']
    user: File separate claims for a {{a}}, a {{b}} and a {{c}}. Make the {{b}} urgent. || We found a {{a}}, a {{b}} and a {{c}}. One claim each, please, and mark the second urgent.
    think: I need to file three claims and then make one urgent, and I have the damage.
    call: file_claim(damage=a)
    call: file_claim(damage=b)
    call: file_claim(damage=c)
    think: I have the claim {{r2.id}} but still need to make it urgent.
    call: set_claim_priority(claim_id=r2.id, priority='urgent')
    think: That is done, so I can answer.
    say: I filed claims for the {{a}} ({{r1.id}}), {{b}} ({{r2.id}}) and {{c}} ({{r3.id}}), and made {{r2.id}} urgent.
  - |
    kind: stateful
    pick a, b: ['scuffed stool', 'stained rug', 'dented kettle', 'broken picture frame']
    user: Open one claim for a {{a}} and one for a {{b}}, then set the {{b}} to low priority. || Two claims please: {{a}}, {{b}}. The latter can be low priority.
    think: I need to file two claims and then lower one, and I have the damage.
    call: file_claim(damage=a)
    call: file_claim(damage=b)
    think: I have the claim {{r2.id}} but still need to lower its priority.
    call: set_claim_priority(claim_id=r2.id, priority='low')
    think: That is done, so I can answer.
    say: The {{a}} is filed as {{r1.id}}, and the {{b}} is filed as {{r2.id}} and set to low priority.
  - |
    kind: math
    pick a, b: vans
    user: Which van is bigger, the {{a.name}} or the {{b.name}}, and what would both cost for a day? || Compare the load space of the {{a.name}} and {{b.name}} vans, and total their day rates.
    think: I need both sizes and rates to work out the bigger van and the total, and I have the vans {{a.name}} and {{b.name}}.
    call: get_van(name=a.name)
    call: get_van(name=b.name)
    think: The rates are {{r1.day_rate}} and {{r2.day_rate}} a day, so I must add them.
    calc: {{r1.day_rate}} + {{r2.day_rate}}
    think: That is the total, and I have both sizes, so I can answer.
    say: The {{a.name if a.cubic_metres is gt(b.cubic_metres) else b.name}} is bigger, at {{max(a.cubic_metres, b.cubic_metres)}} cubic metres against {{min(a.cubic_metres, b.cubic_metres)}}, and both together cost {{r3|round(2)}} a day.
  - |
    kind: parallel
    pick a, b: vans
    offer: search_guide
    user: What are the day rates of the {{a.name}} and the {{b.name}}, and which is cheaper? || {{a.name}} van vs {{b.name}} van: both prices, and the cheaper one please.
    think: I need both rates and the cheaper, and I have the vans {{a.name}} and {{b.name}}.
    call: get_van(name=a.name)
    call: get_van(name=b.name)
    think: {{min(r1.day_rate, r2.day_rate)}} is less than {{max(r1.day_rate, r2.day_rate)}}, so I can answer.
    say: The {{a.name}} is {{r1.day_rate}} a day and the {{b.name}} is {{r2.day_rate}}, so the {{a.name if a.day_rate is lt(b.day_rate) else b.name}} is cheaper.
  - |
    kind: math
    pick v: vans
    user: the bridge on our lane says 410 cm. how much headroom in cm for the {{v.name}} van
    think: I need the height to work out the headroom, and I have the van {{v.name}}.
    call: get_van(name=v.name)
    think: The height is {{r1.height_m}} m and a metre is 100 cm, so I must multiply and take that from 410.
    calc: 410 - {{r1.height_m}} * 100
    think: That is the headroom, so I can answer.
    say: The {{v.name}} has {{round(r2)|int}} cm of headroom.
  - |
    kind: math
    pick v: vans[:2]
    user: What do I save over a week with the {{v.name}} rather than the Ox?
    think: I need both day rates to work out the saving, and I have the vans {{v.name}} and Ox.
    call: get_van(name=v.name)
    call: get_van(name='Ox')
    think: The rates are {{r1.day_rate}} and {{r2.day_rate}} a day, so I must subtract.
    calc: {{r2.day_rate}} - {{r1.day_rate}}
    think: That is the daily saving, but I still need the week's, so I must multiply by 7.
    calc: {{r3}} * 7
    think: That is the week's saving, so I can answer.
    say: You save {{r4}} over the week.
  - |
    kind: math
    let p: rand(18, 29)
    offer: get_van
    user: movers are {{p}} an hour each. what's 3 hours of the crew your handbook wants for a piano
    think: I need the crew size to work out the cost, and I have the topic piano.
    call: search_guide(keyword='piano')
    think: The crew is 4 people, so I must multiply by {{p}} an hour and 3 hours.
    calc: 4 * {{p}} * 3
    think: That is the cost, so I can answer.
    say: A crew of four costs {{r2}} for 3 hours.
  - |
    kind: stateful
    pick v: vans
    user: CL-704 can wait, make it low. also how tall is the {{v.name}}
    think: I need to lower a priority and then find a van's height, and I have the claim CL-704 and the van {{v.name}}.
    call: set_claim_priority(claim_id='CL-704', priority='low')
    think: That is done, but I still need the height.
    call: get_van(name=v.name)
    think: I have the height, so I can answer.
    say: CL-704 is now low priority, and the {{v.name}} is {{r2.height_m}} m tall.
  - |
    kind: stateful
    offer: file_claim
    user: If CL-704 is still only normal, bump it to urgent.
    think: I need the priority before I can raise it, and I have the claim CL-704.
    call: get_claim(claim_id='CL-704')
    think: The priority is {{r1.priority}}, so I must make it urgent.
    call: set_claim_priority(claim_id='CL-704', priority='urgent')
    think: That is done, so I can answer.
    say: CL-704 was normal and is now urgent.
  - |
    kind: mend
    user: day rate on the smallest van?
    think: I need the day rate, and I have the description smallest.
    wrong: get_van(name='smallest')
    think: Smallest was not found that way, so I must search.
    call: list_vans()
    think: I have the van Terrier but still need its day rate.
    call: get_van(name='Terrier')
    think: I have the day rate, so I can answer.
    say: The smallest van is the Terrier, at {{vans[0].day_rate}} a day.
  - |
    kind: parallel
    pick v: vans
    user: what's the {{v.name}} hold, and who sorts the parking permit, you or me?
    think: I need the load space and who gets the permit, and I have the van {{v.name}} and the topic parking.
    call: get_van(name=v.name)
    call: search_guide(keyword='parking')
    think: I have the load space and who gets the permit, so I can answer.
    say: The {{v.name}} holds {{r1.cubic_metres}} cubic metres, and you must get the council permit.
  - |
    kind: ask
    offer: set_claim_priority, file_claim
    user: been waiting 12 days, make my other claim urgent
    think: I need to make a claim urgent, but I have no claim reference, so I must ask.
    say: What is that claim's reference?
