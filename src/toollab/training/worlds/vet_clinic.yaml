tables:
  pets:
    - [name, species, age_years, weight_kg, previous_weight_kg, owner, vet, note]
    - [Biscuit, dog, 7, 24, 27, Amara Okafor, Dr Lindqvist, Limping on the left hind leg since a beach walk. The X-ray was clear. Recheck in 10 days.]
    - [Mochi, cat, 3, 5, 6, Tomáš Havel, Dr Rahimi, Came in with a sore ear. Mites were found and treated. Recheck in 14 days.]
    - [Pepper, dog, 11, 16, 20, Lucía Ferrer, Dr Rahimi, Two molars were removed without trouble. Soft food only for now. Recheck in 5 days.]
    - [Zorro, rabbit, 2, 2, 3, Wen Jiahui, Dr Lindqvist, Not eating much hay. His front teeth were trimmed. Recheck in 21 days.]
  owners:
    - [name, mobile, landline, town, balance_due, paid_this_year]
    - [Amara Okafor, 555-0112, 555-0907, Elmford, 85, 410]
    - [Tomáš Havel, 555-0164, 555-0931, Brackwater, 42, 180]
    - [Lucía Ferrer, 555-0139, 555-0975, Northolme, 230, 655]
    - [Wen Jiahui, 555-0186, 555-0948, Ashby Cross, 64, 95]
  vets:
    - [name, room, speciality, day_off]
    - [Dr Lindqvist, 2, orthopaedics, Tuesday]
    - [Dr Rahimi, 5, dentistry, Friday]
tools:
  get_patient:
    doc: An animal's record, with its weights, owner and vet.
    params: {pet_name: str}
    returns: only(find(pets, name=pet_name), 'name', 'species', 'age_years', 'weight_kg', 'previous_weight_kg', 'owner', 'vet')
  get_visit_note:
    doc: What the vet wrote at the animal's latest visit.
    params: {pet_name: str}
    returns: find(pets, name=pet_name).note
  get_owner:
    doc: Contact details and account of a pet owner.
    params: {full_name: str | The person's name and not the pet's}
    returns: find(owners, name=full_name)
  get_vet:
    doc: Room, speciality and day off of a vet.
    params: {name: str}
    returns: find(vets, name=name)
  record_weight:
    doc: Save a new weight for an animal.
    changes: true
    params: {pet_name: str, kg: float}
    returns: only(update(find(pets, name=pet_name), previous_weight_kg=find(pets, name=pet_name).weight_kg, weight_kg=kg), 'name', 'weight_kg')
  take_payment:
    doc: Put a payment on an owner's account.
    changes: true
    params: {owner: str, amount: float, method: cash/card/transfer = card}
    returns: |
      {'receipt': 'RC' ~ rand(1000, 9999), 'remaining_due': update(find(owners, name=owner), balance_due=find(owners, name=owner).balance_due - amount).balance_due}
scripts:
  - |
    kind: single
    pick p: pets
    user: what did {{p.name}} weigh the time before last || I have {{p.name}}'s current weight already, what was the previous one?
    think: I need the previous weight, and I have the pet {{p.name}}.
    call: get_patient(pet_name=p.name)
    think: I have the previous weight, so I can answer.
    say: {{p.name}}'s previous weight was {{r1.previous_weight_kg}} kg.
  - |
    kind: single
    pick o: owners
    user: {{o.name}} isn't picking up the mobile, tried 3 times. Is there a house number? || landline {{o.name}}
    think: I need the landline, and I have the owner {{o.name}}.
    call: get_owner(full_name=o.name)
    think: I have the landline, so I can answer.
    say: {{o.name}}'s landline is {{r1.landline}}.
  - |
    kind: parallel
    pick a, b: pets
    user: Who's older, {{a.name}} or {{b.name}}? || settle a bet at reception: is {{a.name}} or {{b.name}} the older one
    think: I need the greater age, and I have the pets {{a.name}} and {{b.name}}.
    call: get_patient(pet_name=a.name)
    call: get_patient(pet_name=b.name)
    think: {{max(r1.age_years, r2.age_years)}} is more than {{min(r1.age_years, r2.age_years)}}, so I can answer.
    say: {{r1.name if r1.age_years > r2.age_years else r2.name}} is older, at {{max(r1.age_years, r2.age_years)}} years against {{min(r1.age_years, r2.age_years)}}.
  - |
    kind: parallel
    pick v: vets
    pick o: owners
    user: Which room is {{v.name}} in, and what does {{o.name}} owe us? || two things - {{v.name}} room no, and outstanding balance for {{o.name}}
    think: I need the room and the balance, and I have the vet {{v.name}} and the owner {{o.name}}.
    call: get_vet(name=v.name)
    call: get_owner(full_name=o.name)
    think: I have both, so I can answer.
    say: {{v.name}} is in room {{r1.room}}, and {{o.name}} owes {{r2.balance_due}}.
  - |
    kind: chain
    pick p: pets
    user: {{p.name}} is ready to go home, what mobile do I ring? || need the cell number of whoever owns {{p.name}}
    think: I need the owner's mobile, and I have the pet {{p.name}}.
    call: get_patient(pet_name=p.name)
    think: I have the owner {{r1.owner}} but still need their mobile.
    call: get_owner(full_name=r1.owner)
    think: I have the number, so I can answer.
    say: Ring {{r1.owner}} on {{r2.mobile}}.
  - |
    kind: chain
    pick p: pets
    user: Which day does {{p.name}}'s vet not work? || I want to bring {{p.name}} in to the usual vet. any day I should avoid?
    think: I need the vet's day off, and I have the pet {{p.name}}.
    call: get_patient(pet_name=p.name)
    think: I have the vet {{r1.vet}} but still need their day off.
    call: get_vet(name=r1.vet)
    think: I have the day off, so I can answer.
    say: {{p.name}}'s vet, {{r1.vet}}, is off on {{r2.day_off}}s.
  - |
    kind: chain
    pick p: pets
    user: For {{p.name}}'s referral letter I need the owner's town and the vet's speciality. || where does {{p.name}}s owner live and what does the vet specialise in
    think: I need the owner's town and vet's speciality, and I have the pet {{p.name}}.
    call: get_patient(pet_name=p.name)
    think: I have the owner {{r1.owner}} and the vet {{r1.vet}} but still need the town and speciality.
    call: get_owner(full_name=r1.owner)
    call: get_vet(name=r1.vet)
    think: I have the town and speciality, so I can answer.
    say: {{r1.owner}} lives in {{r2.town}}, and {{r1.vet}} specialises in {{r3.speciality}}.
  - |
    kind: math
    pick p: pets
    let d: choice(2.5, 4, 7.5, 12)
    user: Dose is {{d}} mg per kilo. How much for {{p.name}}? || {{p.name}}, {{d}} mg/kg, total mg pls
    think: I need the weight to work out the total dose, and I have the pet {{p.name}}.
    call: get_patient(pet_name=p.name)
    think: The weight is {{r1.weight_kg}} kg and the dose is {{d}} mg a kg, so I must multiply.
    calc: {{r1.weight_kg}} * {{d}}
    think: That is the dose, so I can answer.
    say: At {{r1.weight_kg}} kg, that comes to {{r2}} mg for {{p.name}}.
  - |
    kind: math
    pick p: pets
    user: What percentage of body weight has {{p.name}} lost since the previous weigh-in? One decimal. || {{p.name}} weight loss in % vs last time, to 1 dp
    think: I need the old and new weights to work out the percentage of weight lost, and I have the pet {{p.name}}.
    call: get_patient(pet_name=p.name)
    think: The weight was {{r1.previous_weight_kg}} kg and is {{r1.weight_kg}} kg, so I must subtract, divide by the old weight and multiply by 100.
    calc: ({{r1.previous_weight_kg}} - {{r1.weight_kg}}) / {{r1.previous_weight_kg}} * 100
    think: That is the percentage, so I can answer.
    say: {{p.name}} has lost {{'%.1f'|format(r2)}}%, from {{r1.previous_weight_kg}} kg to {{r1.weight_kg}} kg.
  - |
    kind: math
    pick p: pets
    offer: take_payment
    user: If {{p.name}}'s owner split their bill into 4 equal payments, how big would each be? || {{p.name}}'s human asks what a quarter of the outstanding bill is. dont charge anything
    think: I need the owner's bill to work out a quarter of it, and I have the pet {{p.name}}.
    call: get_patient(pet_name=p.name)
    think: I have the owner {{r1.owner}} but still need their bill.
    call: get_owner(full_name=r1.owner)
    think: The bill is {{r2.balance_due}}, so I must divide by 4.
    calc: {{r2.balance_due}} / 4
    think: That is the amount, so I can answer.
    say: A quarter of {{r1.owner}}'s bill of {{r2.balance_due}} is {{r3}}.
  - |
    kind: stateful
    pick o: owners
    let n: rand(10, 40)
    user: {{o.name}} just handed me {{n}} in notes and coins, put it through || Log a cash payment of {{n}} from {{o.name}}.
    think: I need to record the payment, and I have the owner {{o.name}}, the amount {{n}} and the method cash.
    call: take_payment(owner=o.name, amount=n, method='cash')
    think: That is done, so I can answer.
    say: The cash payment of {{n}} is recorded under receipt {{r1.receipt}}. {{o.name}} still owes {{r1.remaining_due}}.
  - |
    kind: ask
    pick p: pets
    let w: p.weight_kg + 0.5
    offer: record_weight
    user: just weighed {{p.name}}, update the file || Please save {{p.name}}'s new weight.
    think: I need to save the weight, and I have the pet {{p.name}} but no weight, so I must ask.
    say: What does {{p.name}} weigh now, in kilograms?
    user: {{w}} || oh sorry, {{w}} kilos
    think: I need to save the weight, and I have the pet {{p.name}} and the weight {{w}}.
    call: record_weight(pet_name=p.name, kg=w)
    think: That is done, so I can answer.
    say: {{p.name}}'s weight is now recorded as {{r1.weight_kg}} kg.
  - |
    kind: text
    pick p: pets
    offer: take_payment
    user: When did the vet want to see {{p.name}} again? || check {{p.name}}'s last visit notes, how soon is the recheck
    think: I need the recheck time in the visit note, and I have the pet {{p.name}}.
    call: get_visit_note(pet_name=p.name)
    think: I have the note, so I can answer.
    say: The vet asked to recheck {{p.name}} in {{p.note.split('Recheck in ')[1]}}
  - |
    kind: not_found
    pick p: pets
    let x: choice('Waffles', 'Nala', 'Gizmo', 'Señor Bigotes')
    user: How old are {{p.name}} and {{x}}? || ages for {{p.name}} + {{x}}
    think: I need both ages, and I have the pets {{p.name}} and {{x}}.
    call: get_patient(pet_name=p.name)
    call: get_patient(pet_name=x)
    think: {{x}} was not found, so I must say so.
    say: {{p.name}} is {{r1.age_years}} years old. I found no record of {{x}}.
  - |
    kind: math
    pick p: pets
    offer: record_weight, get_patient
    user: {{p.name}} gets 3 tablets a day until the recheck in the notes. how many do i count out
    think: I need the days until the recheck to work out the tablets, and I have the pet {{p.name}}.
    call: get_visit_note(pet_name=p.name)
    let d: p.note.split('Recheck in ')[1].split()[0]
    think: The recheck is in {{d}} days, so I must multiply by 3 tablets a day.
    calc: {{d}} * 3
    think: That is the number of tablets, so I can answer.
    say: Count out {{r2}} tablets for the {{d}} days.
  - |
    kind: math
    pick p: pets
    offer: record_weight
    user: {{p.name}}'s diet food is 20 g per kilo of body weight daily. kg for a fortnight?
    think: I need the weight to work out a fortnight's food, and I have the pet {{p.name}}.
    call: get_patient(pet_name=p.name)
    think: The weight is {{r1.weight_kg}} kg and a fortnight is 14 days, so I must multiply both by the 20 g.
    calc: {{r1.weight_kg}} * 20 * 14
    think: That is the food in grams, but I still need kg, so I must divide by 1000.
    calc: {{r2}} / 1000
    think: That is the food in kg, so I can answer.
    say: {{p.name}} needs {{r3}} kg.
  - |
    kind: stateful
    pick o: owners
    offer: get_patient
    user: {{o.name}} is settling the whole bill by transfer, put it through
    think: I need the balance before I can take the payment, and I have the owner {{o.name}}.
    call: get_owner(full_name=o.name)
    think: The balance is {{r1.balance_due}}, so I must take that as the payment.
    call: take_payment(owner=o.name, amount=r1.balance_due, method='transfer')
    think: That is done, so I can answer.
    say: {{o.name}} paid {{r1.balance_due}} by transfer, receipt {{r2.receipt}}.
  - |
    kind: mend
    pick p: pets
    offer: take_payment
    user: anything owing on {{p.name}}'s account?
    think: I need the balance, and I have the owner {{p.name}}.
    wrong: get_owner(full_name=p.name)
    think: {{p.name}} was not found that way, so it may be a pet.
    call: get_patient(pet_name=p.name)
    think: I have the owner {{r2.owner}} but still need their balance.
    call: get_owner(full_name=r2.owner)
    think: I have the balance, so I can answer.
    say: {{p.name}}'s owner, {{r3.name}}, owes {{r3.balance_due}}.
  - |
    kind: math
    pick o: owners
    offer: take_payment
    user: {{o.name}} budgets 1000 a year for us. whats left once the open bill is paid too
    think: I need the amounts paid and due to work out what is left, and I have the owner {{o.name}}.
    call: get_owner(full_name=o.name)
    think: The amounts are {{r1.paid_this_year}} paid and {{r1.balance_due}} due, so I must take both from 1000.
    calc: 1000 - {{r1.paid_this_year}} - {{r1.balance_due}}
    think: That is the budget left, so I can answer.
    say: {{o.name}} would have {{r2}} left.
  - |
    kind: stateful
    pick p: pets
    let w: p.weight_kg + 0.4
    offer: get_owner
    user: scales say {{w}} kg for {{p.name}}, pop that in. which vet do i tell
    think: I need to save the weight and then find the vet, and I have the pet {{p.name}} and the weight {{w}}.
    call: record_weight(pet_name=p.name, kg=w)
    think: That is done, but I still need the vet.
    call: get_patient(pet_name=p.name)
    think: I have the vet, so I can answer.
    say: {{p.name}} is recorded at {{r1.weight_kg}} kg, and the vet is {{r2.vet}}.
  - |
    kind: chain
    pick p: pets
    offer: get_owner
    user: {{p.name}} is in the waiting room. what sort of animal am i looking for and which room does it go to
    think: I need the species and the vet's room, and I have the pet {{p.name}}.
    call: get_patient(pet_name=p.name)
    think: I have the species and the vet {{r1.vet}} but still need their room.
    call: get_vet(name=r1.vet)
    think: I have the species and room, so I can answer.
    say: {{p.name}} is a {{r1.species}} and goes to {{r1.vet}} in room {{r2.room}}.
  - |
    kind: ask
    pick o: owners
    offer: take_payment, get_owner
    user: {{o.name}} paid part of the bill at 11, card ending 4417. log it
    think: I need to take a payment, and I have the owner {{o.name}} but no amount, so I must ask.
    say: How much did {{o.name}} pay?
