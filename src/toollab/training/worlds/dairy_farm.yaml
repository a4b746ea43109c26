tables:
  cows:
    - [tag, name, breed, morning_l, evening_l, fat_pct, dam, field, diary]
    - [2041, Clover, Jersey, 11, 8, 5.2, Marigold, Top Meadow, She was slow into the parlour. We found a stone in her hoof. She walks normally now.]
    - [2187, Bluebell, Holstein, 19, 15, 3.7, Duchess, River Piece, She kept shaking her head. We found a burr in her ear. It came out cleanly.]
    - [1763, Marigold, Jersey, 9, 7, 5.6, Old Tess, Long Acre, She kicked at milking. We found a scratch on her udder. Cream was put on.]
    - [1820, Duchess, Holstein, 17, 13, 3.9, Queenie, Top Meadow, She left her feed. We found a loose tooth. The vet will look on Friday.]
  fields:
    - [name, hectares, grass_cm, troughs, shade]
    - [Top Meadow, 6, 14, 2, false]
    - [River Piece, 4.5, 9, 1, true]
    - [Long Acre, 8, 21, 3, true]
tools:
  herd_tag_for_name:
    doc: Ear tag number of a cow known by name.
    params: {name: str}
    returns: only(find(cows, name=name), 'tag')
  herd_animal:
    doc: Name, breed, mother (dam) and current field of a cow.
    params: {tag: int}
    returns: only(find(cows, tag=tag), 'tag', 'name', 'breed', 'dam', 'field')
  herd_yield:
    doc: Litres given at the last two milkings, with butterfat.
    params: {tag: int}
    returns: only(find(cows, tag=tag), 'morning_l', 'evening_l', 'fat_pct')
  herd_diary:
    doc: The herdsman's last entry on a cow.
    params: {tag: int}
    returns: find(cows, tag=tag).diary
  field_survey:
    params: {field: str}
    returns: find(fields, name=field)
  herd_move:
    doc: Move one or more cows to a field.
    changes: true
    params: {tags: 'int[]', field: str}
    returns: |
      {'moved': tags, 'to': find(fields, name=field).name}
  book_tanker:
    doc: Book a milk collection.
    changes: true
    params: {litres: int, day: Mon/Tue/Wed/Thu/Fri, organic: bool = false}
    returns: |
      'Collection C' ~ rand(100, 899) ~ ' booked'
scripts:
  - |
    kind: single
    pick c: cows
    user: what did {{c.tag}} give at night || Evening litres for tag {{c.tag}}?
    think: I need the evening yield, and I have the tag {{c.tag}}.
    call: herd_yield(tag=c.tag)
    think: I have the evening yield, so I can answer.
    say: Cow {{c.tag}} gave {{r1.evening_l}} litres in the evening.
  - |
    kind: single
    pick f: fields
    offer: herd_move
    user: Thinking of moving 30 head to {{f.name}}. Is there any shade there? || {{f.name}} got shade?
    think: I need to know if there is shade, and I have the field {{f.name}}.
    call: field_survey(field=f.name)
    think: I have the details, so I can answer.
    say: {{'Yes' if r1.shade else 'No'}}, {{f.name}} has {{'shade' if r1.shade else 'no shade'}}.
  - |
    kind: parallel
    pick c: cows
    user: breed and butterfat for {{c.tag}} || A buyer asks about cow {{c.tag}}: what breed is she and how rich is her milk?
    think: I need the breed and butterfat, and I have the tag {{c.tag}}.
    call: herd_animal(tag=c.tag)
    call: herd_yield(tag=c.tag)
    think: I have both, so I can answer.
    say: {{r1.name}} is a {{r1.breed}}, and her milk has {{r2.fat_pct}}% butterfat.
  - |
    kind: parallel
    pick a, b: fields
    user: Where's the grass longer, {{a.name}} or {{b.name}}? || more grass height: {{a.name}} / {{b.name}}
    think: I need the one with longer grass, and I have the fields {{a.name}} and {{b.name}}.
    call: field_survey(field=a.name)
    call: field_survey(field=b.name)
    let w: [r1, r2]|sort(attribute='grass_cm')|list
    think: {{w[1].grass_cm}} is more than {{w[0].grass_cm}}, so I can answer.
    say: The grass is longer in {{w[1].name}}, at {{w[1].grass_cm}} cm against {{w[0].grass_cm}} cm.
  - |
    kind: chain
    pick c: cows
    user: wheres {{c.name}} || The kids want to visit {{c.name}}. Which field is she in?
    think: I need the cow's field, and I have the cow's name {{c.name}}.
    call: herd_tag_for_name(name=c.name)
    think: I have the tag {{r1.tag}} but still need her field.
    call: herd_animal(tag=r1.tag)
    think: I have the field, so I can answer.
    say: {{c.name}} is in {{r2.field}}.
  - |
    kind: chain
    pick c: cows[:2]
    user: What butterfat does the mother of {{c.tag}} give? || fat % of {{c.tag}}'s dam
    think: I need the mother's butterfat, and I have the tag {{c.tag}}.
    call: herd_animal(tag=c.tag)
    think: I have the cow's name {{r1.dam}} but still need her butterfat.
    call: herd_tag_for_name(name=r1.dam)
    think: I have the tag {{r2.tag}} but still need her butterfat.
    call: herd_yield(tag=r2.tag)
    think: I have the butterfat, so I can answer.
    say: Her mother, {{r1.dam}}, gives {{r3.fat_pct}}% butterfat.
  - |
    kind: chain
    pick a, b: cows|rejectattr('field', 'eq', 'Long Acre')|list
    user: Move {{a.name}} and {{b.name}} to Long Acre. || put {{a.name}} n {{b.name}} in Long Acre
    think: I need both tags before I can move the cows, and I have the cows' names {{a.name}} and {{b.name}}.
    call: herd_tag_for_name(name=a.name)
    call: herd_tag_for_name(name=b.name)
    think: The tags are {{r1.tag}} and {{r2.tag}}, so I must move them to Long Acre.
    call: herd_move(tags=[r1.tag, r2.tag], field='Long Acre')
    think: That is done, so I can answer.
    say: {{a.name}} and {{b.name}} have been moved to Long Acre.
  - |
    kind: math
    pick c: cows
    user: {{c.name}}'s daily total? || How many litres does {{c.name}} give over both milkings?
    think: I need the morning and evening yields to work out the daily total, and I have the cow's name {{c.name}}.
    call: herd_tag_for_name(name=c.name)
    think: I have the tag {{r1.tag}} but still need her yields.
    call: herd_yield(tag=r1.tag)
    think: The yields are {{r2.morning_l}} and {{r2.evening_l}} litres, so I must add them.
    calc: {{r2.morning_l}} + {{r2.evening_l}}
    think: That is the daily total, so I can answer.
    say: {{c.name}} gives {{r3}} litres a day.
  - |
    kind: math
    pick c: cows
    let p: choice(0.38, 0.42, 0.47)
    user: At €{{p}} a litre, what does {{c.tag}} earn in 7 days? Round to cents. || cow {{c.tag}}, milk at {{p}} euro/l, value of 7 days to 2dp
    think: I need the morning and evening yields to work out the earnings, and I have the tag {{c.tag}}.
    call: herd_yield(tag=c.tag)
    think: The yields are {{r1.morning_l}} and {{r1.evening_l}} litres, so I must add them and multiply by 7 days and {{p}} a litre.
    calc: ({{r1.morning_l}} + {{r1.evening_l}}) * 7 * {{p}}
    think: That is the week's earnings, so I can answer.
    say: Cow {{c.tag}} earns €{{'%.2f'|format(r2)}} in 7 days.
  - |
    kind: math
    pick f: fields
    let n: choice(120, 150, 240)
    user: lime for {{f.name}} at {{n}} kg/ha, how much || I spread {{n}} kg of lime per hectare. What does {{f.name}} need?
    think: I need the field's size to work out the lime, and I have the field {{f.name}}.
    call: field_survey(field=f.name)
    think: The size is {{r1.hectares}} hectares, so I must multiply by {{n}} kg.
    calc: {{r1.hectares}} * {{n}}
    think: That is the amount of lime, so I can answer.
    say: {{f.name}} needs {{r2}} kg of lime.
  - |
    kind: stateful
    let n: rand(12, 48) * 100
    pick d: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday']
    user: tanker {{d}} for {{n}} l, its the organic batch || Please book a pickup of {{n}} litres of organic milk on {{d}}.
    think: I need to book an organic collection, and I have the amount {{n}} litres and the day {{d}}.
    call: book_tanker(litres=n, day=d[:3], organic=true)
    think: That is done, so I can answer.
    say: Collection {{r1.split(' ')[1]}} is booked for {{n}} litres of organic milk on {{d}}.
  - |
    kind: stateful
    pick c: cows
    pick f: fields|rejectattr('name', 'eq', c.field)|list
    user: shift {{c.tag}} to {{f.name}} || Cow {{c.tag}} is being bullied. Move her over to {{f.name}}.
    think: I need to move the cow, and I have the tag {{c.tag}} and the field {{f.name}}.
    call: herd_move(tags=[c.tag], field=f.name)
    think: That is done, so I can answer.
    say: Cow {{c.tag}} has been moved to {{r1.to}}.
  - |
    kind: text
    pick c: cows
    offer: herd_move
    user: What was wrong with {{c.tag}}, according to the diary? || diary for {{c.tag}} - what did they find
    think: I need the diary's finding, and I have the tag {{c.tag}}.
    call: herd_diary(tag=c.tag)
    think: I have the entry, so I can answer.
    say: They found {{c.diary.split('We found ')[1].split('.')[0]}}.
  - |
    kind: follow_up
    pick a, b: cows
    user: morning yield {{a.tag}} || What did {{a.tag}} give this morning?
    think: I need the morning yield, and I have the tag {{a.tag}}.
    call: herd_yield(tag=a.tag)
    think: I have the yield, so I can answer.
    say: Cow {{a.tag}} gave {{r1.morning_l}} litres in the morning.
    user: sorry misread the tag, {{b.tag}} || No wait, I meant {{b.tag}}.
    think: I need the morning yield, and I have the tag {{b.tag}}.
    call: herd_yield(tag=b.tag)
    think: I have the yield, so I can answer.
    say: Cow {{b.tag}} gave {{r2.morning_l}} litres in the morning.
    user: and her fat? || What's her butterfat?
    think: I have her butterfat, so I can answer.
    say: Her butterfat is {{r2.fat_pct}}%.
  - |
    kind: math
    pick f: fields
    user: slurry goes on at 2500 kg a hectare. how many tonnes for {{f.name}}
    think: I need the field's size to work out the tonnes, and I have the field {{f.name}}.
    call: field_survey(field=f.name)
    think: The size is {{r1.hectares}} hectares, so I must multiply by 2500 kg.
    calc: {{r1.hectares}} * 2500
    think: That is the weight in kg, but I still need tonnes, so I must divide by 1000.
    calc: {{r2}} / 1000
    think: That is the weight in tonnes, so I can answer.
    say: {{f.name}} needs {{r3}} tonnes.
  - |
    kind: math
    pick c: cows
    user: Both of {{c.tag}}'s milkings went into an empty 50 litre churn. Room left?
    think: I need the morning and evening yields to work out the room left, and I have the tag {{c.tag}}.
    call: herd_yield(tag=c.tag)
    think: The yields are {{r1.morning_l}} and {{r1.evening_l}} litres, so I must take both from 50.
    calc: 50 - {{r1.morning_l}} - {{r1.evening_l}}
    think: That is the room left, so I can answer.
    say: There is room for {{r2}} more litres.
  - |
    kind: math
    pick c: cows
    user: what does {{c.tag}} give over a fortnight, mornings only
    think: I need the morning yield to work out the fortnight's total, and I have the tag {{c.tag}}.
    call: herd_yield(tag=c.tag)
    think: The morning yield is {{r1.morning_l}} litres and a fortnight is 14 days, so I must multiply.
    calc: {{r1.morning_l}} * 14
    think: That is the total, so I can answer.
    say: She gives {{r2}} litres over a fortnight of mornings.
  - |
    kind: stateful
    pick c: cows|rejectattr('field', 'eq', 'River Piece')|list
    user: Fence is mended so {{c.tag}} can go in River Piece. How many troughs has she got there?
    think: I need to move the cow and then count the troughs, and I have the tag {{c.tag}} and the field River Piece.
    call: herd_move(tags=[c.tag], field='River Piece')
    think: That is done, but I still need the troughs.
    call: field_survey(field='River Piece')
    think: I have the troughs, so I can answer.
    say: Cow {{c.tag}} is moved to River Piece, which has {{r2.troughs}} trough.
  - |
    kind: stateful
    pick a, b: cows[:3]
    user: put {{a.tag}} in with {{b.tag}}
    think: I need the other cow's field before I can move {{a.tag}}, and I have the tag {{b.tag}}.
    call: herd_animal(tag=b.tag)
    think: The field is {{r1.field}}, so I must move {{a.tag}} there.
    call: herd_move(tags=[a.tag], field=r1.field)
    think: That is done, so I can answer.
    say: Cow {{a.tag}} is now in {{r1.field}} with {{r1.name}}.
  - |
    kind: chain
    pick c: cows
    user: anything on record about {{c.tag}}? she seemed off
    think: I need what was wrong with her, and I have the tag {{c.tag}}.
    call: herd_animal(tag=c.tag)
    think: That does not give her health, so I must read the herdsman's entry.
    call: herd_diary(tag=c.tag)
    think: I have the finding, so I can answer.
    say: The herdsman found {{c.diary.split('We found ')[1].split('.')[0]}}.
  - |
    kind: chain
    pick c: cows
    user: breed of {{c.tag}}, and how long's the grass where she is
    think: I need her breed and her field's grass height, and I have the tag {{c.tag}}.
    call: herd_animal(tag=c.tag)
    think: I have the field {{r1.field}} but still need its grass height.
    call: field_survey(field=r1.field)
    think: I have the breed and the grass height, so I can answer.
    say: She is a {{r1.breed}}, and the grass in {{r1.field}} is {{r2.grass_cm}} cm long.
  - |
    kind: ask
    offer: book_tanker
    user: milked 64 cows today, get the tanker in Thursday
    think: I need to book a collection, and I have the day Thursday but no litres, so I must ask.
    say: How many litres should the tanker collect?
