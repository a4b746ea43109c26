tables:
  campers:
    - [name, age, cabin, nights, tuck_balance, deposit_paid]
    - [Wren, 9, Aspen, 7, 12.75, 80]
    - [Hudson, 12, Dakota, 14, 6.5, 150]
    - [Marisol, 11, Rowan, 10, 18.25, 120]
    - [Idris, 8, Sierra, 5, 9.4, 60]
  cabins:
    - [name, counselor, beds, beds_taken, nightly_fee, wake_up, lights_out]
    - [Aspen, Jordan Pike, 12, 9, 38.5, '07:15', '20:45']
    - [Dakota, Noor Haddad, 16, 11, 42.25, '07:45', '21:30']
    - [Rowan, Eli Sandoval, 10, 8, 45.8, '07:30', '21:15']
    - [Sierra, Tess Yamada, 14, 7, 34.6, '07:00', '20:15']
  counselors:
    - [name, day_phone, night_phone, teaches, day_off, summers]
    - [Jordan Pike, 555-0113, 555-0167, canoeing, Monday, 4]
    - [Noor Haddad, 555-0124, 555-0172, archery, Thursday, 6]
    - [Eli Sandoval, 555-0135, 555-0183, pottery, Tuesday, 2]
    - [Tess Yamada, 555-0146, 555-0194, climbing, Friday, 3]
  letters:
    - [name, text, wants, gist]
    - [Wren, I paddled to the island all by myself. A frog lives under our porch. Please send dry socks., dry socks, paddled to the island alone and would like dry socks]
    - [Hudson, I hit the target twice today. The showers are freezing. Please send a new flashlight. Say hi to the dog., a new flashlight, hit the target twice and would like a new flashlight]
    - [Marisol, I made a bowl and it only leaks a bit. My bunkmate snores. Please send earplugs., earplugs, made a bowl and would like earplugs]
    - [Idris, I was homesick but now I am fine. We saw a deer at breakfast. Please send my blue blanket., the blue blanket, is over being homesick and would like the blue blanket]
tools:
  camper_info:
    doc: returns name, age, cabin, nights, tuck_balance, deposit_paid
    params: {first_name: str}
    returns: find(campers, name=first_name)
  cabin_info:
    doc: returns name, counselor, beds, beds_taken, nightly_fee, wake_up, lights_out
    params: {cabin: str}
    returns: find(cabins, name=cabin)
  counselor_info:
    doc: returns name, day_phone, night_phone, teaches, day_off, summers
    params: {who: str}
    returns: find(counselors, name=who)
  all_campers:
    doc: every camper's name and age
    returns: only(campers, 'name', 'age')
  letter_home:
    doc: the latest letter a camper wrote
    params: {camper: str}
    returns: find(letters, name=camper).text
  top_up:
    doc: adds money to a camper's tuck shop balance
    changes: true
    params: {camper: str, dollars: float}
    returns: only(update(find(campers, name=camper), tuck_balance=round(find(campers, name=camper).tuck_balance + dollars, 2)), 'name', 'tuck_balance')
  book_visit:
    doc: books a family visit to a cabin
    changes: true
    params: {cabin: str, day: date}
    returns: |
      {'ok': true, 'cabin': find(cabins, name=cabin).name, 'day': day, 'gate_pass': 'V' ~ rand(200, 899)}
scripts:
  - |
    kind: chain
    pick c: campers
    offer: counselor_info
    user: Hi! What time is lights out in my kid {{c.name}}'s cabin? || when does the cabin my child {{c.name}} is in go to bed??
    think: I need the cabin's lights-out time, and I have the camper {{c.name}}.
    call: camper_info(first_name=c.name)
    think: I have the cabin {{r1.cabin}} but still need its lights-out time.
    call: cabin_info(cabin=r1.cabin)
    think: I have the time, so I can answer.
    say: Lights out in {{r2.name}} is at {{r2.lights_out}}.
  - |
    kind: chain
    pick c: campers
    offer: all_campers
    user: Sorry to fuss, what's the night number for {{c.name}}'s counselor? || It's late and I'm worried about {{c.name}}! How do I phone their counselor at night?
    think: I need the counselor's night phone, and I have the camper {{c.name}}.
    call: camper_info(first_name=c.name)
    think: I have the cabin {{r1.cabin}} but still need its counselor's night phone.
    call: cabin_info(cabin=r1.cabin)
    think: I have the counselor {{r2.counselor}} but still need their night phone.
    call: counselor_info(who=r2.counselor)
    think: I have the number, so I can answer.
    say: You can reach {{r3.name}} at night on {{r3.night_phone}}.
  - |
    kind: chain
    pick q: [['youngest', 0], ['oldest', -1]]
    offer: counselor_info
    user: What time does the {{q[0]}} camper's cabin wake up? || just curious, when's wake-up for the cabin with the {{q[0]}} kid?
    think: I need the {{q[0]}} camper's wake-up time, but I have no camper name, so I must search.
    call: all_campers()
    let k: (r1|sort(attribute='age'))[q[1]]
    think: I have the camper {{k.name}} but still need their cabin's wake-up time.
    call: camper_info(first_name=k.name)
    think: I have the cabin {{r2.cabin}} but still need its wake-up time.
    call: cabin_info(cabin=r2.cabin)
    think: I have the time, so I can answer.
    say: {{k.name}} is the {{q[0]}}, and {{r3.name}} wakes at {{r3.wake_up}}.
  - |
    kind: chain
    pick b: cabins
    offer: camper_info
    user: What does the counselor of {{b.name}} cabin teach, and when are they off? || cabin {{b.name}}'s counselor - which activity and which day off? Thanks!
    think: I need the counselor's activity and day off, and I have the cabin {{b.name}}.
    call: cabin_info(cabin=b.name)
    think: I have the counselor {{r1.counselor}} but still need their activity and day off.
    call: counselor_info(who=r1.counselor)
    think: I have both, so I can answer.
    say: {{r2.name}} teaches {{r2.teaches}} and is off on {{r2.day_off}}.
  - |
    kind: chain
    pick c: campers
    offer: top_up, counselor_info
    user: If {{c.name}} has under $20 for the tuck shop, tell me who their counselor is. || Is {{c.name}}'s tuck money below $20? If so I need the counselor's name!
    think: I need the counselor if the balance is low, and I have the camper {{c.name}}.
    call: camper_info(first_name=c.name)
    think: I have the cabin {{r1.cabin}} but still need its counselor, as {{r1.tuck_balance}} is under 20.
    call: cabin_info(cabin=r1.cabin)
    think: I have the counselor, so I can answer.
    say: {{c.name}} has ${{r1.tuck_balance}}, and their counselor is {{r2.counselor}}.
  - |
    kind: math
    pick c: campers
    offer: top_up
    user: What do we still owe for {{c.name}}'s stay after the deposit? || ok brace me... all of {{c.name}}'s nights minus the deposit we paid?
    think: I need the nights, deposit and nightly fee to work out the amount still owed, and I have the camper {{c.name}}.
    call: camper_info(first_name=c.name)
    think: I have the cabin {{r1.cabin}} but still need its nightly fee.
    call: cabin_info(cabin=r1.cabin)
    think: The stay is {{r1.nights}} nights at ${{r2.nightly_fee}}, so I must multiply and take off the ${{r1.deposit_paid}} deposit.
    calc: {{r1.nights}} * {{r2.nightly_fee}} - {{r1.deposit_paid}}
    think: That is the amount, so I can answer.
    say: You still owe ${{round(r3, 2)}}.
  - |
    kind: math
    pick a, b: cabins
    let n: rand(3, 6)
    let m: rand(7, 12)
    offer: book_visit
    user: What would it cost to book {{n}} nights in {{a.name}} and {{m}} in {{b.name}}? || Two kids! One for {{n}} nights in {{a.name}}, one for {{m}} nights in {{b.name}}. Total?
    think: I need the nightly fees to work out the total cost, and I have the cabins {{a.name}} and {{b.name}}.
    call: cabin_info(cabin=a.name)
    call: cabin_info(cabin=b.name)
    think: The fees are ${{r1.nightly_fee}} and ${{r2.nightly_fee}} a night, so I must multiply by {{n}} and {{m}} nights and add.
    calc: {{n}} * {{r1.nightly_fee}} + {{m}} * {{r2.nightly_fee}}
    think: That is the total, so I can answer.
    say: It would cost ${{round(r3, 2)}}.
  - |
    kind: math
    pick b: cabins
    let n: rand(4, 12)
    let p: choice(10, 15, 25)
    offer: camper_info
    user: With our {{p}}% sibling discount, how much is {{n}} nights in {{b.name}}, to the nearest dollar? || {{n}} nights in cabin {{b.name}} with {{p}}% off, whole dollars please!
    think: I need the nightly fee to work out the discounted cost, and I have the cabin {{b.name}}.
    call: cabin_info(cabin=b.name)
    think: The fee is ${{r1.nightly_fee}} a night, so I must multiply by {{n}} nights and take off {{p}}%.
    calc: {{n}} * {{r1.nightly_fee}} * (1 - {{p}} / 100)
    think: That is the total, so I can answer.
    say: It comes to about ${{round(r2)|int}}.
  - |
    kind: math
    pick b: cabins
    offer: all_campers
    user: How many more kids could squeeze into {{b.name}}? || how many free beds in {{b.name}}? asking for a friend's son!
    think: I need the beds and beds taken to work out the free beds, and I have the cabin {{b.name}}.
    call: cabin_info(cabin=b.name)
    think: The cabin has {{r1.beds}} beds and {{r1.beds_taken}} are taken, so I must subtract.
    calc: {{r1.beds}} - {{r1.beds_taken}}
    think: That is the difference, so I can answer.
    say: {{b.name}} has {{r2}} free beds.
  - |
    kind: stateful
    pick c: campers
    let n: choice(5, 10, 15, 25)
    offer: camper_info
    user: Add ${{n}} to {{c.name}}'s tuck money and tell me the new balance! || pop {{n}} dollars on {{c.name}}'s tuck account, what's that make it?
    think: I need to add money and get the new balance, and I have the camper {{c.name}} and the amount {{n}}.
    call: top_up(camper=c.name, dollars=n)
    think: That is done, so I can answer.
    say: {{c.name}} now has ${{r1.tuck_balance}}.
  - |
    kind: stateful
    pick c: campers
    let d: rand(10, 28)
    offer: cabin_info
    user: Book us a visit to my kid {{c.name}}'s cabin on July {{d}}, 2027! || We miss {{c.name}}! Please book a visit to their cabin for {{d}} July 2027.
    think: I need the cabin before I can book the visit, and I have the camper {{c.name}}.
    call: camper_info(first_name=c.name)
    think: The cabin is {{r1.cabin}}, so I must book a visit there for {{d}} July 2027.
    call: book_visit(cabin=r1.cabin, day='2027-07-' ~ d)
    think: That is done, so I can answer.
    say: Your visit to {{r2.cabin}} is booked, with gate pass {{r2.gate_pass}}.
  - |
    kind: stateful
    pick c: campers
    let n: choice(8, 12, 20)
    offer: cabin_info
    user: Top up {{c.name}} by ${{n}} please || {{c.name}} needs candy money, add ${{n}}!
    think: I need to add money, and I have the camper {{c.name}} and the amount {{n}}.
    call: top_up(camper=c.name, dollars=n)
    think: That is done, so I can answer.
    say: {{c.name}}'s balance is now ${{r1.tuck_balance}}.
    user: Thanks! How many nights are they staying again? || and remind me how long their stay is?
    think: I need the length of the stay, and I have the camper {{c.name}}.
    call: camper_info(first_name=c.name)
    think: I have the nights, so I can answer.
    say: {{c.name}} is staying {{r2.nights}} nights.
  - |
    kind: ask
    pick c: campers
    offer: top_up, camper_info
    user: Add some money to {{c.name}}'s tuck account! || {{c.name}} needs candy money, please top it up
    think: I need to add money, and I have the camper {{c.name}} but no amount, so I must ask.
    say: How much should I add for {{c.name}}?
  - |
    kind: ask
    let n: choice(10, 15, 20)
    offer: top_up, all_campers
    user: Put ${{n}} on my daughter's tuck account please! || add {{n}} dollars for my son's snacks
    think: I need to add money, and I have the amount but no camper name, so I must ask.
    say: What is your child's name?
  - |
    kind: mend
    pick b: cabins
    user: Who's the counselor for {{b.name}}? || who looks after {{b.name}}, do you know?
    think: I need the counselor, and I have the camper {{b.name}}.
    wrong: camper_info(first_name=b.name)
    think: {{b.name}} was not found that way, so it may be a cabin.
    call: cabin_info(cabin=b.name)
    think: I have the counselor, so I can answer.
    say: {{r2.counselor}} is the counselor for the {{b.name}} cabin.
  - |
    kind: not_found
    let x: choice('Marisa', 'Felix', 'Odette')
    offer: cabin_info
    user: Which cabin is my kid {{x}} in? || where is the camper {{x}} sleeping?
    think: I need the cabin, and I have the camper {{x}}.
    call: camper_info(first_name=x)
    think: {{x}} was not found, so I must say so.
    say: I couldn't find a camper named {{x}}.
  - |
    kind: text
    pick l: letters
    offer: top_up, camper_info
    user: Did {{l.name}} ask for anything in their letter? || packing a box! what does {{l.name}}'s letter say to send?
    think: I need the request in the letter, and I have the camper {{l.name}}.
    call: letter_home(camper=l.name)
    think: I have the letter, so I can answer.
    say: {{l.name}} asked for {{l.wants}}.
  - |
    kind: text
    pick l: letters
    offer: book_visit
    user: Give me the short version of {{l.name}}'s letter! || can you sum up what {{l.name}} wrote home?
    think: I need a summary of the letter, and I have the camper {{l.name}}.
    call: letter_home(camper=l.name)
    think: I have the letter, so I can answer.
    say: {{l.name}} {{l.gist}}.
  - |
    kind: parallel
    pick b: cabins
    offer: cabin_info
    user: Book visits to cabin {{b.name}} on the third of July and the first of August 2027! || we'll visit cabin {{b.name}} July 3rd and Aug 1st 2027, please book both
    think: I need to book both visits, and I have the cabin {{b.name}} and the dates.
    call: book_visit(cabin=b.name, day='2027-07-03')
    call: book_visit(cabin=b.name, day='2027-08-01')
    think: That is done, so I can answer.
    say: Both are booked, with pass {{r1.gate_pass}} for July and {{r2.gate_pass}} for August.
  - |
    kind: no_tool
    pick w: [['summer camp', 'campamento de verano'], ['cabin', 'cabaña'], ['sleeping bag', 'saco de dormir']]
    offer: cabin_info, camper_info
    user: How do I say "{{w[0]}}" in Spanish? It's for Grandma! || spanish for {{w[0]}}?
    think: I need a Spanish translation, which takes no tool.
    say: In Spanish it is "{{w[1]}}".
  - |
    kind: math
    pick b: cabins[:2]
    offer: camper_info
    user: Money's tight! How much less is two weeks in Sierra cabin than in {{b.name}}?
    think: I need both nightly fees to work out the saving, and I have the cabins Sierra and {{b.name}}.
    call: cabin_info(cabin='Sierra')
    call: cabin_info(cabin=b.name)
    think: The fees are ${{r1.nightly_fee}} and ${{r2.nightly_fee}} a night, so I must subtract.
    calc: {{r2.nightly_fee}} - {{r1.nightly_fee}}
    think: That is the saving a night, but I still need two weeks, so I must multiply by 14.
    calc: {{r3}} * 14
    think: That is the saving, so I can answer.
    say: Sierra is ${{r4|round(2)}} less.
  - |
    kind: stateful
    pick c: campers
    offer: cabin_info
    user: bring {{c.name}}'s tuck money up to an even $30 please
    think: I need the balance before I can top it up to 30, and I have the camper {{c.name}}.
    call: camper_info(first_name=c.name)
    think: The balance is ${{r1.tuck_balance}}, so I must take it from 30.
    calc: 30 - {{r1.tuck_balance}}
    think: That is the shortfall, so I must add ${{r2}}.
    call: top_up(camper=c.name, dollars=r2)
    think: That is done, so I can answer.
    say: I added ${{r2}}, so {{c.name}} has ${{r3.tuck_balance}}.
  - |
    kind: stateful
    pick b: cabins
    offer: camper_info
    user: Grandpa's free on 18 July 2027, book him in at {{b.name}} cabin. Who's the counselor he should ask for?
    think: I need to book a visit and then find the counselor, and I have the cabin {{b.name}} and the date 2027-07-18.
    call: book_visit(cabin=b.name, day='2027-07-18')
    think: That is done, but I still need the counselor.
    call: cabin_info(cabin=b.name)
    think: I have the counselor, so I can answer.
    say: The visit is booked with gate pass {{r1.gate_pass}}, and he should ask for {{r2.counselor}}.
  - |
    kind: no_tool
    offer: top_up, book_visit
    user: phew, visit sorted and tuck money done. thanks so much, bye!
    think: No tool is needed.
    say: You're welcome, enjoy the visit!
  - |
    kind: math
    pick c: campers
    offer: top_up, cabin_info
    user: How many cents a night can {{c.name}} spend if the tuck money has to last the whole stay?
    think: I need the balance and nights to work out the cents a night, and I have the camper {{c.name}}.
    call: camper_info(first_name=c.name)
    think: The balance is ${{r1.tuck_balance}} for {{r1.nights}} nights, so I must divide.
    calc: {{r1.tuck_balance}} / {{r1.nights}}
    think: That is the amount in dollars, but I still need cents, so I must multiply by 100.
    calc: {{r2}} * 100
    think: That is the amount in cents, so I can answer.
    say: {{c.name}} can spend about {{r3|round|int}} cents a night.
  - |
    kind: math
    pick b: cabins
    offer: all_campers
    user: I'm baking for cabin {{b.name}}! three cookies for each kid sleeping there, how many is that?
    think: I need the beds taken to work out the cookies, and I have the cabin {{b.name}}.
    call: cabin_info(cabin=b.name)
    think: The count is {{r1.beds_taken}} beds taken, so I must multiply by 3 cookies.
    calc: {{r1.beds_taken}} * 3
    think: That is the number of cookies, so I can answer.
    say: You need {{r2}} cookies.
  - |
    kind: mend
    pick c: campers
    offer: counselor_info
    user: what time is wake-up for {{c.name}}?
    think: I need the wake-up time, and I have the cabin {{c.name}}.
    wrong: cabin_info(cabin=c.name)
    think: {{c.name}} was not found that way, so it may be a camper.
    call: camper_info(first_name=c.name)
    think: I have the cabin {{r2.cabin}} but still need its wake-up time.
    call: cabin_info(cabin=r2.cabin)
    think: I have the time, so I can answer.
    say: {{c.name}} is in {{r3.name}}, which wakes at {{r3.wake_up}}.
  - |
    kind: parallel
    pick l: letters
    offer: top_up, cabin_info
    user: Posting a parcel to {{l.name}}. Which cabin goes on the label, and what did they write asking for?
    think: I need the cabin and the request in the letter, and I have the camper {{l.name}}.
    call: camper_info(first_name=l.name)
    call: letter_home(camper=l.name)
    think: I have the cabin and the request, so I can answer.
    say: {{l.name}} is in {{r1.cabin}} and asked for {{l.wants}}.
