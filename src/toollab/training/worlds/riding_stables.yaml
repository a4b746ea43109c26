tables:
  riders:
    - [rider, card, horse, weight_kg, lessons_paid, lessons_taken]
    - [Poppy, R14, Jasper, 42.5, 20, 13]
    - [Imran, R27, Willow, 68.2, 12, 5]
    - [Sienna, R33, Murphy, 55.4, 30, 22]
    - [Bruno, R48, Duchess, 77.8, 10, 6]
  horses:
    - [horse, breed, barn, max_load_kg, lesson_fee, hack_fee, hay_kg_day]
    - [Jasper, Connemara, Larkfield, 65.5, 32.5, 41.25, 6.5]
    - [Willow, Haflinger, Old Forge, 85.0, 36.75, 44.5, 7.8]
    - [Murphy, Irish Cob, Tansy, 98.5, 34.2, 39.9, 9.4]
    - [Duchess, Friesian, Kingsmead, 105.0, 45.5, 58.4, 11.2]
  barns:
    - [barn, groom, bedding, opens, closes, hay_price_kg]
    - [Larkfield, Niamh, straw, '06:30', '19:00', 0.35]
    - [Old Forge, Pavel, shavings, '07:00', '20:30', 0.42]
    - [Tansy, Yusuf, hemp, '06:00', '18:30', 0.28]
    - [Kingsmead, Greta, wood pellets, '07:30', '21:00', 0.45]
  diary:
    - [horse, text, scare, gist]
    - [Jasper, Lovely in the school today. He shied at a wheelbarrow afterwards. Settled after a pat., a wheelbarrow, worked well and settled after one fright]
    - [Willow, Stiff for the first few laps. An umbrella made her jump. She moved freely by the end., an umbrella, started stiff but loosened up]
    - [Murphy, Lazy all morning. Only a pheasant got him moving. Needs a firmer rider., a pheasant, was lazy and needs a firmer rider]
    - [Duchess, Cleared every fence. She bolted a few strides at the tractor. No harm done., the tractor, jumped clear despite a short bolt]
tools:
  riderInfo:
    doc: Give this a rider's first name or card number and it tells you everything the office has written down about them.
    params: {who: str}
    returns: find(riders, card=who) if who[1:].isdigit() else find(riders, rider=who)
  horseInfo:
    doc: Give this the name of a horse and it tells you about that horse, like its breed and what it costs to ride.
    params: {horseName: str}
    returns: find(horses, horse=horseName)
  barnInfo:
    doc: Tells you who the groom of a barn is, when it is open, and about the bedding and hay.
    params: {barnName: str}
    returns: find(barns, barn=barnName)
  horsesOfBreed:
    doc: Finds the names of our horses of one breed.
    params: {breed: str}
    returns: where(horses, breed=breed)|map(attribute='horse')|list
  addLessons:
    doc: Adds paid lessons to a rider's card.
    changes: true
    params: {riderName: str, howMany: int}
    returns: only(update(find(riders, rider=riderName), lessons_paid=find(riders, rider=riderName).lessons_paid + howMany), 'rider', 'lessons_paid')
  bookVisit:
    doc: Books the vet or the farrier to come and see a horse.
    changes: true
    params: {horseName: str, visitor: vet/farrier, onDate: date}
    returns: |
      {'horse': find(horses, horse=horseName).horse, 'visitor': visitor, 'date': onDate, 'time': choice('09:15', '11:40', '14:30', '16:00')}
  readDiary:
    doc: Reads what the grooms last wrote about a horse.
    params: {horseName: str}
    returns: |
      {'entry': find(diary, horse=horseName).text}
scripts:
  - |
    kind: chain
    pick p: riders
    offer: horsesOfBreed
    user: hiya, what breed is {{p.rider}}'s horse? || what breed is the horse {{p.rider}} rides x
    think: I need the breed of the rider's horse, and I have the rider {{p.rider}}.
    call: riderInfo(who=p.rider)
    think: I have the horse {{r1.horse}} but still need its breed.
    call: horseInfo(horseName=r1.horse)
    think: I have the breed, so I can answer.
    say: {{p.rider}} rides {{r1.horse}}, whose breed is {{r2.breed}}.
  - |
    kind: chain
    pick p: riders
    offer: readDiary
    user: our card is {{p.card}}, when does our horse's barn shut? || rider card {{p.card}} here! closing time of my horse's barn?
    think: I need the barn's closing time, and I have the rider card {{p.card}}.
    call: riderInfo(who=p.card)
    think: I have the horse {{r1.horse}} but still need its barn's closing time.
    call: horseInfo(horseName=r1.horse)
    think: I have the barn {{r2.barn}} but still need its closing time.
    call: barnInfo(barnName=r2.barn)
    think: I have the time, so I can answer.
    say: {{r1.horse}}'s barn, {{r2.barn}}, closes at {{r3.closes}}.
  - |
    kind: chain
    pick h: horses
    offer: riderInfo
    user: who's the groom for your {{h.breed}}? forgot the horse's name sorry || which groom looks after that lovely {{h.breed}} horse?
    think: I need the {{h.breed}}'s groom, but I have no horse name, so I must search.
    call: horsesOfBreed(breed=h.breed)
    think: I have the horse {{r1[0]}} but still need its groom.
    call: horseInfo(horseName=r1[0])
    think: I have the barn {{r2.barn}} but still need its groom.
    call: barnInfo(barnName=r2.barn)
    think: I have the groom, so I can answer.
    say: {{r3.groom}} looks after {{r2.horse}}.
  - |
    kind: chain
    pick h: horses
    offer: readDiary
    user: what bedding does the horse {{h.horse}} sleep on? || what bedding do they use in {{h.horse}}'s barn?
    think: I need the bedding in the horse's barn, and I have the horse {{h.horse}}.
    call: horseInfo(horseName=h.horse)
    think: I have the barn {{r1.barn}} but still need its bedding.
    call: barnInfo(barnName=r1.barn)
    think: I have the bedding, so I can answer.
    say: {{h.horse}} sleeps on {{r2.bedding}} in {{r1.barn}}.
  - |
    kind: chain
    pick h: horses
    let k: choice(50, 55, 60)
    offer: bookVisit
    user: if {{h.horse}} can carry {{k}} kg, when does the barn open? || can {{h.horse}} take a {{k}} kg rider? if yes what time's the barn open
    think: I need the load limit and then the barn's opening time, and I have the horse {{h.horse}}.
    call: horseInfo(horseName=h.horse)
    think: I have the barn {{r1.barn}} but still need its opening time.
    call: barnInfo(barnName=r1.barn)
    think: I have the time, so I can answer.
    say: {{h.horse}} can carry up to {{r1.max_load_kg}} kg, and {{r1.barn}} opens at {{r2.opens}}.
  - |
    kind: math
    pick p: riders
    offer: addLessons
    user: how many lessons has {{p.rider}} got left? || how many more lessons can {{p.rider}} have before i pay again
    think: I need the lessons paid and taken to work out the number left, and I have the rider {{p.rider}}.
    call: riderInfo(who=p.rider)
    think: There are {{r1.lessons_paid}} lessons paid and {{r1.lessons_taken}} taken, so I must subtract.
    calc: {{r1.lessons_paid}} - {{r1.lessons_taken}}
    think: That is the number left, so I can answer.
    say: {{p.rider}} has {{r2}} lessons left.
  - |
    kind: math
    pick p: riders
    let n: rand(3, 9)
    let d: choice(10, 20)
    offer: addLessons
    user: what would it cost to add {{n}} lessons for {{p.rider}} with my {{d}}% voucher? || just wondering, price of {{n}} lessons on {{p.rider}}'s horse less {{d}}%?
    think: I need the horse's lesson fee to work out the discounted cost, and I have the rider {{p.rider}}.
    call: riderInfo(who=p.rider)
    think: I have the horse {{r1.horse}} but still need its lesson fee.
    call: horseInfo(horseName=r1.horse)
    think: The fee is {{r2.lesson_fee}} a lesson, so I must multiply by the {{n}} lessons and take off {{d}}%.
    calc: {{n}} * {{r2.lesson_fee}} * (1 - {{d}} / 100)
    think: That is the discounted cost, so I can answer.
    say: The lessons would cost {{r3|round(2)}}.
  - |
    kind: math
    pick h: horses
    let n: choice(10, 20, 30)
    offer: readDiary
    user: what's {{h.horse}}'s hay bill for {{n}} days? || how much does {{n}} days of hay cost for the horse {{h.horse}}
    think: I need the ration and hay price to work out the hay bill, and I have the horse {{h.horse}}.
    call: horseInfo(horseName=h.horse)
    think: I have the barn {{r1.barn}} but still need its hay price.
    call: barnInfo(barnName=r1.barn)
    think: The ration is {{r1.hay_kg_day}} kg a day and hay is {{r2.hay_price_kg}} a kg, so I must multiply them by the {{n}} days.
    calc: {{n}} * {{r1.hay_kg_day}} * {{r2.hay_price_kg}}
    think: That is the hay bill, so I can answer.
    say: The hay comes to {{r3|round(2)}}.
  - |
    kind: math
    pick a, b: horses
    let n: rand(2, 4)
    let m: rand(5, 8)
    offer: addLessons
    user: {{n}} hacks on {{a.horse}} and {{m}} lessons on {{b.horse}}, how much is that? || total for {{n}} hacks riding {{a.horse}} + {{m}} lessons riding {{b.horse}} pls
    think: I need both fees to work out the total cost, and I have the horses {{a.horse}} and {{b.horse}}.
    call: horseInfo(horseName=a.horse)
    call: horseInfo(horseName=b.horse)
    think: The fees are {{r1.hack_fee}} a hack and {{r2.lesson_fee}} a lesson, so I must multiply by {{n}} and {{m}} and add.
    calc: {{n}} * {{r1.hack_fee}} + {{m}} * {{r2.lesson_fee}}
    think: That is the total cost, so I can answer.
    say: That comes to {{r3|round(2)}}.
  - |
    kind: stateful
    pick p: riders
    let n: rand(2, 9)
    offer: riderInfo
    user: pop {{n}} more lessons on {{p.rider}}'s card, how many paid is that altogether? || add {{n}} lessons for {{p.rider}} and tell me the new paid total
    think: I need to add lessons and see the total, and I have the rider {{p.rider}} and the number {{n}}.
    call: addLessons(riderName=p.rider, howMany=n)
    think: That is done, so I can answer.
    say: {{p.rider}} now has {{r1.lessons_paid}} paid lessons.
  - |
    kind: stateful
    pick p: riders
    offer: horseInfo
    user: {{p.rider}}'s horse lost a shoe! book the farrier for 9 March 2027 || please book the farrier on march 9th 2027 for the horse {{p.rider}} rides
    think: I need the horse before I can book the farrier, and I have the rider {{p.rider}} and the date 2027-03-09.
    call: riderInfo(who=p.rider)
    think: The horse is {{r1.horse}}, so I must book the farrier for it.
    call: bookVisit(horseName=r1.horse, visitor='farrier', onDate='2027-03-09')
    think: That is done, so I can answer.
    say: The farrier will see {{r1.horse}} at {{r2.time}} that day.
  - |
    kind: stateful
    pick h: horses
    offer: barnInfo
    user: book the vet for {{h.horse}} on 2 June 2027 || {{h.horse}} needs jabs, get the vet in on june 2nd 2027
    think: I need to book the vet, and I have the horse {{h.horse}} and the date 2027-06-02.
    call: bookVisit(horseName=h.horse, visitor='vet', onDate='2027-06-02')
    think: That is done, so I can answer.
    say: The vet will see {{h.horse}} at {{r1.time}} that day.
    user: ta! which barn should they go to? || and what barn is that horse in?
    think: I need the horse's barn, and I have the horse {{h.horse}}.
    call: horseInfo(horseName=h.horse)
    think: I have the barn, so I can answer.
    say: {{h.horse}} is in {{r2.barn}}.
  - |
    kind: ask
    pick p: riders
    offer: addLessons, riderInfo
    user: top up {{p.rider}}'s lessons please || add a few more lessons for {{p.rider}}
    think: I need to add lessons, and I have the rider {{p.rider}} but no number, so I must ask.
    say: How many lessons should I add for {{p.rider}}?
  - |
    kind: ask
    offer: bookVisit, horseInfo
    user: book the vet for 2 June 2027 || my horse needs the farrier on march 9th 2027, can you book it
    think: I need to book the visit, and I have the date but no horse, so I must ask.
    say: Which horse is the visit for?
  - |
    kind: mend
    pick h: horses
    user: how many kilos is the limit for {{h.horse}}? || what's {{h.horse}}'s weight limit
    think: I need the weight limit, and I have the rider {{h.horse}}.
    wrong: riderInfo(who=h.horse)
    think: {{h.horse}} was not found that way, so it may be a horse.
    call: horseInfo(horseName=h.horse)
    think: I have the limit, so I can answer.
    say: {{h.horse}} can carry up to {{r2.max_load_kg}} kg.
  - |
    kind: not_found
    let n: choice('Casper', 'Pebbles', 'Duke')
    offer: bookVisit
    user: how much is a hack on {{n}}? || what's the hack fee for the horse {{n}}
    think: I need the hack fee, and I have the horse {{n}}.
    call: horseInfo(horseName=n)
    think: {{n}} was not found, so I must say so.
    say: I couldn't find a horse called {{n}}.
  - |
    kind: text
    pick d: diary
    offer: horseInfo, bookVisit
    user: heard {{d.horse}} spooked! what at? || does the diary say what startled {{d.horse}}?
    think: I need the cause of the fright, and I have the horse {{d.horse}}.
    call: readDiary(horseName=d.horse)
    think: I have the entry, so I can answer.
    say: {{d.horse}} was startled by {{d.scare}}.
  - |
    kind: text
    pick d: diary
    offer: bookVisit
    user: quick summary of {{d.horse}}'s diary? || what did the grooms write about {{d.horse}}, short version
    think: I need a summary of the diary, and I have the horse {{d.horse}}.
    call: readDiary(horseName=d.horse)
    think: I have the entry, so I can answer.
    say: {{d.horse}} {{d.gist}}.
  - |
    kind: parallel
    pick h: horses
    offer: horseInfo
    user: book {{h.horse}} the vet on 4 May 2027 and the farrier the day after || {{h.horse}} needs the vet may 4th 2027 and farrier may 5th, book both pls
    think: I need to book both visits, and I have the horse {{h.horse}} and the dates.
    call: bookVisit(horseName=h.horse, visitor='vet', onDate='2027-05-04')
    call: bookVisit(horseName=h.horse, visitor='farrier', onDate='2027-05-05')
    think: That is done, so I can answer.
    say: The vet comes at {{r1.time}} on {{r1.date}} and the farrier at {{r2.time}} on {{r2.date}}.
  - |
    kind: no_tool
    offer: bookVisit, horseInfo
    user: silly question but what's a farrier? || what does a farrier actually do
    think: I need the meaning of farrier, which takes no tool.
    say: A farrier trims horses' hooves and fits their shoes.
  - |
    kind: math
    pick p: riders
    let n: choice(6, 8, 9)
    offer: addLessons
    user: with {{p.rider}} up and a {{n}} kg saddle, how far under its limit is the horse?
    think: I need the rider's weight and the horse's limit to work out the margin, and I have the rider {{p.rider}}.
    call: riderInfo(who=p.rider)
    think: I have the horse {{r1.horse}} but still need its limit.
    call: horseInfo(horseName=r1.horse)
    think: The limit is {{r2.max_load_kg}} kg, so I must take off the {{r1.weight_kg}} kg rider and the {{n}} kg saddle.
    calc: {{r2.max_load_kg}} - {{r1.weight_kg}} - {{n}}
    think: That is the margin, so I can answer.
    say: {{r1.horse}} is {{r3|round(1)}} kg under the limit.
  - |
    kind: math
    pick h: horses
    offer: barnInfo
    user: away for a fortnight! how much hay do i leave out for {{h.horse}}
    think: I need the daily ration to work out the hay, and I have the horse {{h.horse}}.
    call: horseInfo(horseName=h.horse)
    think: The ration is {{r1.hay_kg_day}} kg a day and a fortnight is 14 days, so I must multiply.
    calc: {{r1.hay_kg_day}} * 14
    think: That is the hay needed, so I can answer.
    say: Leave {{r2|round(1)}} kg of hay for {{h.horse}}.
  - |
    kind: math
    pick p: riders
    offer: addLessons
    user: {{p.rider}} might quit :( what are the unused lessons worth?
    think: I need the lessons paid and taken and the fee to work out their worth, and I have the rider {{p.rider}}.
    call: riderInfo(who=p.rider)
    think: I have the horse {{r1.horse}} but still need its lesson fee.
    call: horseInfo(horseName=r1.horse)
    think: There are {{r1.lessons_paid}} lessons paid and {{r1.lessons_taken}} taken, so I must subtract.
    calc: {{r1.lessons_paid}} - {{r1.lessons_taken}}
    think: That is the lessons left, but I still need their worth, so I must multiply by the {{r2.lesson_fee}} fee.
    calc: {{r3}} * {{r2.lesson_fee}}
    think: That is their worth, so I can answer.
    say: The {{r3}} unused lessons are worth {{r4|round(2)}}.
  - |
    kind: stateful
    pick p: riders
    offer: horseInfo
    user: granny's bought {{p.rider}} six lessons, stick them on. what's the card number again?
    think: I need to add lessons and then get the card number, and I have the rider {{p.rider}} and the number 6.
    call: addLessons(riderName=p.rider, howMany=6)
    think: That is done, but I still need the card number.
    call: riderInfo(who=p.rider)
    think: I have the card number, so I can answer.
    say: I added 6 lessons to {{p.rider}}'s card, {{r2.card}}.
  - |
    kind: stateful
    pick p: riders
    offer: horseInfo
    user: top {{p.rider}} up by however many lessons have been used so far x
    think: I need the lessons taken before I can add them, and I have the rider {{p.rider}}.
    call: riderInfo(who=p.rider)
    think: There are {{r1.lessons_taken}} lessons taken, so I must add that many.
    call: addLessons(riderName=p.rider, howMany=r1.lessons_taken)
    think: That is done, so I can answer.
    say: I added {{r1.lessons_taken}} lessons, so {{p.rider}} has {{r2.lessons_paid}} paid.
  - |
    kind: mend
    pick h: horses
    offer: riderInfo
    user: price of a hack on {{h.breed}}?
    think: I need the hack fee, and I have the horse {{h.breed}}.
    wrong: horseInfo(horseName=h.breed)
    think: {{h.breed}} was not found that way, so it may be a breed.
    call: horsesOfBreed(breed=h.breed)
    think: I have the horse {{r2[0]}} but still need its hack fee.
    call: horseInfo(horseName=r2[0])
    think: I have the fee, so I can answer.
    say: A hack on {{r3.horse}}, the {{h.breed}}, is {{r3.hack_fee}}.
  - |
    kind: chain
    pick a, b: horses
    offer: riderInfo
    user: who grooms whichever of {{a.horse}} and {{b.horse}} is cheaper for lessons
    think: I need the cheaper horse and its groom, and I have the horses {{a.horse}} and {{b.horse}}.
    call: horseInfo(horseName=a.horse)
    call: horseInfo(horseName=b.horse)
    let c: [r1, r2]|sort(attribute='lesson_fee')|first
    think: I have the cheaper horse {{c.horse}} and its barn {{c.barn}} but still need the groom.
    call: barnInfo(barnName=c.barn)
    think: I have the horse and its groom, so I can answer.
    say: {{c.horse}} is cheaper at {{c.lesson_fee}}, and {{r3.groom}} is the groom.
  - |
    kind: no_tool
    offer: bookVisit, addLessons
    user: thanks hun, off to muck out. see you at the vet visit!
    think: No tool is needed.
    say: You're welcome. Happy mucking out!
