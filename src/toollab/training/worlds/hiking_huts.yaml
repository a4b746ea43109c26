tables:
  huts:
    - [name, altitude_m, beds_total, beds_free, bed_price, member_price, dogs, warden, next_hut, logbook, tip]
    - [Rifugio Stella, 2140, 48, 13, 34, 22, true, Giulia Ferrero, Adlerhütte, The spring below the hut is dry. Fill up at the chapel. Great sunset from the roof., the spring is dry and you should fill up at the chapel]
    - [Adlerhütte, 2685, 30, 3, 41, 27, false, Matthias Grüner, Refuge du Lac Noir, The cable on the last ledge is loose. Keep to the left. The bunks are comfortable., the cable on the last ledge is loose so you should keep left]
    - [Refuge du Lac Noir, 1920, 62, 25, 29, 18, true, Anaïs Perrin, Koča Planika, The card reader is broken. Bring cash. The lake is worth the detour., the card reader is broken so you need cash]
    - [Koča Planika, 2401, 36, 2, 31, 20, false, Žiga Kovač, Rifugio Stella, The markers have faded above the scree. Follow the cairns. We saw ibex., the markers have faded above the scree so you should follow the cairns]
  wardens:
    - [name, phone, languages]
    - [Giulia Ferrero, 555-0114, [Italian, English]]
    - [Matthias Grüner, 555-0158, [German, Italian, Ladin]]
    - [Anaïs Perrin, 555-0163, [French, Spanish]]
    - [Žiga Kovač, 555-0199, [Slovene, German, English]]
  trails:
    - [trail, ends_at, km, minutes, grade]
    - [Chamois Path, Adlerhütte, 9.4, 270, hard]
    - [Larch Way, Refuge du Lac Noir, 6.2, 150, easy]
    - [Smugglers Track, Rifugio Stella, 11.8, 210, moderate]
    - [Karst Ridge, Koča Planika, 14.1, 330, hard]
tools:
  hut_details:
    doc: Facts about a mountain hut, with tonight's free beds and nightly prices in euros.
    params: {hut: str}
    returns: only(find(huts, name=hut), 'name', 'altitude_m', 'beds_total', 'beds_free', 'bed_price', 'member_price', 'dogs', 'warden', 'next_hut')
  warden_details:
    params: {name: str}
    returns: find(wardens, name=name)
  trail_details:
    doc: Length, walking time and destination of a trail.
    params: {trail: str}
    returns: find(trails, trail=trail)
  logbook:
    doc: The latest entry by a guest in a hut's logbook.
    params: {hut: str}
    returns: find(huts, name=hut).logbook
  reserve_beds:
    doc: Reserve beds in a hut.
    changes: true
    params:
      hut: str
      night: date
      beds: int = 1
      own_sleeping_bag: bool = false
    returns: |
      {'booking': 'H' ~ rand(100, 999), 'hut': find(huts, name=hut).name, 'night': night, 'beds': beds}
scripts:
  - |
    kind: chain
    pick t: trails
    user: can i bring my dog to the hut at the end of {{t.trail}} || We're walking {{t.trail}} with a 4 year old collie. Does the hut it leads to allow dogs?
    think: I need the dog policy at the trail's hut, and I have the trail {{t.trail}}.
    call: trail_details(trail=t.trail)
    think: I have the hut {{r1.ends_at}} but still need its dog policy.
    call: hut_details(hut=r1.ends_at)
    think: I have the policy, so I can answer.
    say: {{'Yes' if r2.dogs else 'No'}}, {{t.trail}} ends at {{r2.name}}, which {{'allows' if r2.dogs else 'does not allow'}} dogs.
  - |
    kind: math
    pick h: huts
    let n: rand(2, 5)
    let k: rand(2, 3)
    offer: reserve_beds
    user: {{n}} club members, {{k}} nights at {{h.name}}. cost? || What would {{k}} nights at {{h.name}} cost for {{n}} of us? We're all members.
    think: I need the member price to work out the total cost for members, and I have the hut {{h.name}}.
    call: hut_details(hut=h.name)
    think: The member price is €{{r1.member_price}} a night, so I must multiply by {{n}} people and {{k}} nights.
    calc: {{r1.member_price}} * {{n}} * {{k}}
    think: That is the total, so I can answer.
    say: It would cost €{{r2}} at the member rate.
  - |
    kind: parallel
    pick a, b: huts
    user: Which is higher up, {{a.name}} or {{b.name}}? || higher hut: {{a.name}} or {{b.name}}
    think: I need the higher altitude, and I have the huts {{a.name}} and {{b.name}}.
    call: hut_details(hut=a.name)
    call: hut_details(hut=b.name)
    let w: [r1, r2]|sort(attribute='altitude_m')
    think: {{w[1].altitude_m}} is more than {{w[0].altitude_m}}, so I can answer.
    say: {{w[1].name}} is higher, at {{w[1].altitude_m}} m against {{w[0].altitude_m}} m.
  - |
    kind: stateful
    pick h: huts
    pick d: [['2027-07-14', '14 July 2027'], ['2027-08-03', 'August 3rd 2027'], ['2027-06-26', '26 June 2027']]
    user: Book two beds at {{h.name}} for {{d[1]}}. We have our own sleeping bags. || {{h.name}}, {{d[1]}}, me and my wife, bringing sleeping bags. reserve pls
    think: I need to reserve the beds, and I have the hut {{h.name}}, the night {{d[0]}} and the count 2.
    call: reserve_beds(hut=h.name, night=d[0], beds=2, own_sleeping_bag=true)
    think: That is done, so I can answer.
    say: Two beds are reserved at {{h.name}} for {{d[1]}}, booking {{r1.booking}}.
  - |
    kind: chain
    pick h: huts
    user: What languages does the warden at {{h.name}} speak? || whoever runs {{h.name}}, what can i talk to them in
    think: I need the warden's languages, and I have the hut {{h.name}}.
    call: hut_details(hut=h.name)
    think: I have the warden {{r1.warden}} but still need their languages.
    call: warden_details(name=r1.warden)
    think: I have the languages, so I can answer.
    say: {{r2.name}} speaks {{listed(r2.languages)}}.
  - |
    kind: single
    pick t: trails
    user: how tough is {{t.trail}} || I'm 67 with a bad knee. What grade is {{t.trail}}?
    think: I need the grade, and I have the trail {{t.trail}}.
    call: trail_details(trail=t.trail)
    think: I have the grade, so I can answer.
    say: {{t.trail}} is graded {{r1.grade}}.
  - |
    kind: chain
    pick h: huts
    user: any beds free at the hut after {{h.name}}? || We might push on past {{h.name}}. How many free beds does the next hut have?
    think: I need the free beds at the next hut, and I have the hut {{h.name}}.
    call: hut_details(hut=h.name)
    think: I have the hut {{r1.next_hut}} but still need its free beds.
    call: hut_details(hut=r1.next_hut)
    think: I have the free beds, so I can answer.
    say: The next hut, {{r2.name}}, has {{r2.beds_free}} beds free tonight.
  - |
    kind: math
    pick t: trails
    user: {{t.trail}} in hours? || How many hours does it take to walk {{t.trail}}?
    think: I need the minutes to work out the walking time in hours, and I have the trail {{t.trail}}.
    call: trail_details(trail=t.trail)
    think: The time is {{r1.minutes}} minutes and an hour is 60 minutes, so I must divide.
    calc: {{r1.minutes}} / 60
    think: That is the time in hours, so I can answer.
    say: {{t.trail}} takes {{r2}} hours.
  - |
    kind: text
    pick h: huts
    offer: reserve_beds
    user: anything useful in the {{h.name}} logbook || What advice did the last guest at {{h.name}} write down?
    think: I need the logbook entry, and I have the hut {{h.name}}.
    call: logbook(hut=h.name)
    think: I have the entry, so I can answer.
    say: The last guest wrote that {{h.tip}}.
  - |
    kind: stateful
    pick h: huts
    offer: reserve_beds
    user: Would six of us fit at {{h.name}} tonight? No booking yet. || room for 6 at {{h.name}} tonight?
    think: I need to know if six beds are free, and I have the hut {{h.name}}.
    call: hut_details(hut=h.name)
    think: {{r1.beds_free}} is {{'more' if r1.beds_free > 6 else 'less'}} than 6, so I can answer.
    say: {{'Yes' if r1.beds_free > 6 else 'No'}}, {{h.name}} has {{'' if r1.beds_free > 6 else 'only '}}{{r1.beds_free}} beds free tonight.
  - |
    kind: parallel
    pick a, b: trails
    user: Quanti km sono {{a.trail}} e {{b.trail}}, ciascuno? || lunghezza di {{a.trail}} e di {{b.trail}}
    think: I need both lengths, and I have the trails {{a.trail}} and {{b.trail}}.
    call: trail_details(trail=a.trail)
    call: trail_details(trail=b.trail)
    think: I have both lengths, so I can answer.
    say: {{a.trail}} è lungo {{r1.km}} km e {{b.trail}} {{r2.km}} km.
  - |
    kind: chain
    pick t: trails
    user: I'm running late on {{t.trail}}. Number for the warden where it ends? || phone of the warden at the end of {{t.trail}}
    think: I need the warden's number at the trail's hut, and I have the trail {{t.trail}}.
    call: trail_details(trail=t.trail)
    think: I have the hut {{r1.ends_at}} but still need its warden's number.
    call: hut_details(hut=r1.ends_at)
    think: I have the warden {{r2.warden}} but still need their number.
    call: warden_details(name=r2.warden)
    think: I have the number, so I can answer.
    say: Ring {{r3.name}} at {{r2.name}} on {{r3.phone}}.
  - |
    kind: ask
    pick h: huts
    offer: reserve_beds
    user: reserve me a bed at {{h.name}} || I'd like one bunk at {{h.name}}, please.
    think: I need to reserve a bed, and I have the hut {{h.name}} but no night, so I must ask.
    say: Which night would you like to stay at {{h.name}}?
    user: 9 September 2027 || sept 9, 2027
    think: I need to reserve a bed, and I have the hut {{h.name}} and the night 2027-09-09.
    call: reserve_beds(hut=h.name, night='2027-09-09')
    think: That is done, so I can answer.
    say: Your bed at {{h.name}} is reserved for 9 September 2027, booking {{r1.booking}}.
  - |
    kind: no_fit
    offer: reserve_beds, hut_details
    user: cancel my hut booking H482 || I twisted my ankle, please cancel reservation H731.
    think: I need to cancel a booking, but no tool fits.
    say: I can't cancel bookings, so you'll need to contact the hut directly.
  - |
    kind: math
    pick t: trails
    offer: hut_details
    user: what km/h do you have to average on {{t.trail}} to match the signpost time
    think: I need the length and time to work out the speed, and I have the trail {{t.trail}}.
    call: trail_details(trail=t.trail)
    think: The time is {{r1.minutes}} minutes and an hour is 60 minutes, so I must divide.
    calc: {{r1.minutes}} / 60
    think: That is the time in hours, but I still need the speed, so I must divide the {{r1.km}} km by it.
    calc: {{r1.km}} / {{r2}}
    think: That is the speed, so I can answer.
    say: You need to average about {{r3|round(1)}} km/h.
  - |
    kind: math
    pick h: huts
    offer: reserve_beds
    user: joining the club is €45. am i up or down after a week at {{h.name}}, and by how much
    think: I need the full and member prices to work out the saving, and I have the hut {{h.name}}.
    call: hut_details(hut=h.name)
    think: The prices are €{{r1.bed_price}} and €{{r1.member_price}} a night and a week is 7 nights, so I must subtract and multiply.
    calc: ({{r1.bed_price}} - {{r1.member_price}}) * 7
    think: That is the saving on beds, but I still need the net gain, so I must take off the €45.
    calc: {{r2}} - 45
    think: That is the net gain, so I can answer.
    say: You are up by €{{r3}}.
  - |
    kind: stateful
    pick t: trails
    offer: warden_details
    user: four of us doing {{t.trail}} on 12 Aug 2027, get us beds wherever it finishes
    think: I need the hut before I can reserve beds, and I have the trail {{t.trail}}.
    call: trail_details(trail=t.trail)
    think: The hut is {{r1.ends_at}}, so I must reserve 4 beds there for 2027-08-12.
    call: reserve_beds(hut=r1.ends_at, night='2027-08-12', beds=4)
    think: That is done, so I can answer.
    say: 4 beds are reserved at {{r2.hut}}, booking {{r2.booking}}.
  - |
    kind: mend
    pick t: trails
    offer: logbook
    user: how high up do we sleep if we do {{t.trail}}
    think: I need the altitude, and I have the hut {{t.trail}}.
    wrong: hut_details(hut=t.trail)
    think: {{t.trail}} was not found that way, so it may be a trail.
    call: trail_details(trail=t.trail)
    think: I have the hut {{r2.ends_at}} but still need its altitude.
    call: hut_details(hut=r2.ends_at)
    think: I have the altitude, so I can answer.
    say: You sleep at {{r3.name}}, at {{r3.altitude_m}} m.
  - |
    kind: math
    pick h: huts
    offer: trail_details
    user: my american friend wants to know how high {{h.name}} is in feet (3.28 to the metre)
    think: I need the altitude to work out the feet, and I have the hut {{h.name}}.
    call: hut_details(hut=h.name)
    think: The altitude is {{r1.altitude_m}} m and a metre is 3.28 feet, so I must multiply.
    calc: {{r1.altitude_m}} * 3.28
    think: That is the height in feet, so I can answer.
    say: {{h.name}} is at about {{r2|round|int}} feet.
  - |
    kind: stateful
    pick h: huts
    offer: logbook
    user: put me down for one bed at {{h.name}} on 2 July 2027. whos the warden i should ask for
    think: I need to reserve a bed and then find the warden, and I have the hut {{h.name}} and the night 2027-07-02.
    call: reserve_beds(hut=h.name, night='2027-07-02')
    think: That is done, but I still need the warden.
    call: hut_details(hut=h.name)
    think: I have the warden, so I can answer.
    say: Your booking is {{r1.booking}}, and the warden is {{r2.warden}}.
  - |
    kind: chain
    pick t: trails
    offer: hut_details
    user: where does {{t.trail}} come out, and has any guest there left a warning
    think: I need the trail's hut and any guest's warning, and I have the trail {{t.trail}}.
    call: trail_details(trail=t.trail)
    think: I have the hut {{r1.ends_at}} but still need its guests' warning.
    call: logbook(hut=r1.ends_at)
    think: I have the hut and the warning, so I can answer.
    say: It ends at {{r1.ends_at}}, where a guest wrote that {{find(huts, name=r1.ends_at).tip}}.
  - |
    kind: no_tool
    offer: reserve_beds, hut_details
    user: why does water boil cooler up at a mountain hut
    think: I need the reason water boils cooler at altitude, which takes no tool.
    say: Air pressure is lower up there, so water boils at a lower temperature.
