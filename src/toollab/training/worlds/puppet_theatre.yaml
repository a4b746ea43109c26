tables:
  plays:
    - [title, code, star, adult_price, child_price, seats, seats_sold]
    - [Captain Turnip, P101, Barnaby, 9.5, 5.25, 80, 52]
    - [The Tin Goose, P205, Griselda, 11.25, 6.5, 60, 41]
    - [Mother Midnight, P318, Old Nettle, 12.8, 7.4, 90, 37]
    - [Little Thunder, P442, Pip, 8.75, 4.6, 70, 58]
  puppets:
    - [name, type, carver, operator, height_cm, weight_kg, shelf]
    - [Barnaby, marionette, Hana Vesela, Colm, 72.5, 2.4, loft]
    - [Griselda, rod puppet, Enzo Cuticchi, Farah, 88.4, 1.85, wings]
    - [Old Nettle, shadow puppet, Sri Wahyuni, Teo, 54.2, 0.45, cellar]
    - [Pip, glove puppet, Arthur Penn, Lucy, 31.5, 0.3, foyer]
  carvers:
    - [name, workshop_town, birthplace, wood, repair_per_hour, lesson_per_hour]
    - [Hana Vesela, Chrudim, Brno, lime, 34.5, 22.25]
    - [Enzo Cuticchi, Palermo, Catania, beech, 41.75, 28.5]
    - [Sri Wahyuni, Solo, Bandung, teak, 29.8, 19.4]
    - [Arthur Penn, Ludlow, Whitby, pear, 38.2, 25.6]
  reviews:
    - [play, text, best, gist]
    - [Captain Turnip, Our twins laughed throughout. The sea battle was the best part. The benches are rather hard., the sea battle, very funny though the benches are hard]
    - [The Tin Goose, It starts slowly. Then the flying scene steals the show. We left humming., the flying scene, slow to start but a delight in the end]
    - [Mother Midnight, Beautiful and a little frightening. Nothing beats the dance of the moths. Leave toddlers at home., the dance of the moths, beautiful but too frightening for toddlers]
    - [Little Thunder, Short and very noisy. We loved the drum parade most. Ideal for a first visit., the drum parade, short and noisy and ideal for a first visit]
tools:
  about_play:
    doc: What's in the box office ledger for a play? Takes its title or code.
    params: {play: str}
    returns: find(plays, code=play) if play[1:].isdigit() else find(plays, title=play)
  about_puppet:
    doc: Meet one of our puppets!
    params: {puppet: str}
    returns: find(puppets, name=puppet)
  about_carver:
    doc: Who is this carver, and what do they charge?
    params: {carver: str}
    returns: find(carvers, name=carver)
  whats_on:
    doc: Which plays are on, and what does a child pay?
    params: {}
    returns: only(plays, 'title', 'child_price')
  book_seats:
    doc: Book seats for a play.
    changes: true
    params: {play: str, seats: int}
    returns: |
      {'booked': seats, 'play': play, 'seats_left': find(plays, title=play).seats - update(find(plays, title=play), seats_sold=find(plays, title=play).seats_sold + seats).seats_sold}
  send_for_mending:
    doc: Send a puppet off to be mended.
    changes: true
    params: {puppet: str, day: date, job: paint/joints = joints}
    returns: |
      only(update(find(puppets, name=puppet), shelf='mending basket'), 'name', 'shelf')
  audience_says:
    doc: What did a visitor write about a play?
    params: {play: str}
    returns: find(reviews, play=play).text
scripts:
  - |
    kind: chain
    pick p: plays
    offer: audience_says
    user: Hello dear, who works the star puppet in the play {{p.title}}? || My grandson wonders who operates the main puppet in {{p.title}}!
    think: I need the star puppet's operator, and I have the play {{p.title}}.
    call: about_play(play=p.title)
    think: I have the puppet {{r1.star}} but still need its operator.
    call: about_puppet(puppet=r1.star)
    think: I have the operator, so I can answer.
    say: {{r2.operator}} operates {{r1.star}}.
  - |
    kind: chain
    pick p: plays
    offer: whats_on
    user: My programme says play {{p.code}}. Where was the carver of its star born? || For play {{p.code}}, do you know the birthplace of the star puppet's carver?
    think: I need the carver's birthplace, and I have the play {{p.code}}.
    call: about_play(play=p.code)
    think: I have the puppet {{r1.star}} but still need its carver's birthplace.
    call: about_puppet(puppet=r1.star)
    think: I have the carver {{r2.carver}} but still need their birthplace.
    call: about_carver(carver=r2.carver)
    think: I have the birthplace, so I can answer.
    say: {{r3.name}}, who carved {{r1.star}}, was born in {{r3.birthplace}}.
  - |
    kind: chain
    pick k: ['cheapest', 'dearest']
    offer: book_seats
    user: What sort of puppet stars in the {{k}} play for children? || Whichever play is {{k}} for a child, what type of puppet is its star?
    think: I need the {{k}} play's puppet type, but I have no play title, so I must search.
    call: whats_on()
    let p: (r1|sort(attribute='child_price'))[0 if k == 'cheapest' else -1]
    think: I have the play {{p.title}} but still need its puppet's type.
    call: about_play(play=p.title)
    think: I have the puppet {{r2.star}} but still need its type.
    call: about_puppet(puppet=r2.star)
    think: I have the type, so I can answer.
    say: {{p.title}} stars {{r3.name}}, a {{r3.type}}.
  - |
    kind: chain
    pick u: puppets
    offer: about_play
    user: I'd love to visit the carver of the puppet {{u.name}}. Which town is the workshop in? || Where does {{u.name}}'s carver have a workshop, please?
    think: I need the carver's workshop town, and I have the puppet {{u.name}}.
    call: about_puppet(puppet=u.name)
    think: I have the carver {{r1.carver}} but still need their workshop town.
    call: about_carver(carver=r1.carver)
    think: I have the town, so I can answer.
    say: {{r2.name}}'s workshop is in {{r2.workshop_town}}.
  - |
    kind: chain
    pick p: plays
    offer: book_seats
    user: If {{p.title}} isn't sold out, tell me how tall its star puppet is. || Are there still seats for {{p.title}}? If so, how tall is the star puppet?
    think: I need the star puppet's height if seats remain, and I have the play {{p.title}}.
    call: about_play(play=p.title)
    think: I have the puppet {{r1.star}} but still need its height.
    call: about_puppet(puppet=r1.star)
    think: I have the height, so I can answer.
    say: It is not sold out, and {{r1.star}} is {{r2.height_cm}} cm tall.
  - |
    kind: math
    pick p: plays
    let n: rand(2, 3)
    let m: rand(4, 9)
    let d: choice(10, 20)
    offer: book_seats
    user: What would it cost to book {{n}} adults and {{m}} children for {{p.title}} with {{d}}% off? || We're {{n}} grown-ups and {{m}} little ones with a {{d}}% coupon. How much is {{p.title}}?
    think: I need the adult and child prices to work out the discounted cost, and I have the play {{p.title}}.
    call: about_play(play=p.title)
    think: Adults pay {{r1.adult_price}} and children {{r1.child_price}}, so I must add up {{n}} adults and {{m}} children and take off {{d}}%.
    calc: ({{n}} * {{r1.adult_price}} + {{m}} * {{r1.child_price}}) * (1 - {{d}} / 100)
    think: That is the total, so I can answer.
    say: It would cost {{r2|round(2)}} altogether.
  - |
    kind: math
    pick p: plays
    let n: choice(15, 25, 35)
    offer: book_seats
    user: Could I still get a class of {{n}} into {{p.title}}? Just checking! || Would there be room for {{n}} of us at {{p.title}}?
    think: I need the seats and the number sold to work out the room left, and I have the play {{p.title}}.
    call: about_play(play=p.title)
    think: There are {{r1.seats}} seats and {{r1.seats_sold}} are sold, so I must subtract.
    calc: {{r1.seats}} - {{r1.seats_sold}}
    think: {{r2}} is {{'more' if r2 > n else 'less'}} than {{n}}, so I can answer.
    say: {{'Yes,' if r2 > n else 'No, only'}} {{r2}} seats are free.
  - |
    kind: math
    pick u: puppets
    let h: rand(2, 7)
    offer: send_for_mending
    user: Poor {{u.name}} needs {{h}} hours of repairs. What would the puppet's carver charge? || How much would {{h}} hours of mending by {{u.name}}'s carver be?
    think: I need the carver's repair rate to work out the cost, and I have the puppet {{u.name}}.
    call: about_puppet(puppet=u.name)
    think: I have the carver {{r1.carver}} but still need their repair rate.
    call: about_carver(carver=r1.carver)
    think: The repair rate is {{r2.repair_per_hour}} an hour, so I must multiply by the {{h}} hours.
    calc: {{h}} * {{r2.repair_per_hour}}
    think: That is the total, so I can answer.
    say: {{r2.name}} would charge {{r3|round(2)}}.
  - |
    kind: math
    pick a, b: plays
    let n: rand(2, 4)
    let m: rand(5, 8)
    offer: book_seats
    user: How much are {{n}} adult seats at {{a.title}} and {{m}} at {{b.title}}? || Do add up {{n}} adults for {{a.title}} and {{m}} adults for {{b.title}}, would you?
    think: I need both adult prices to work out the total, and I have the plays {{a.title}} and {{b.title}}.
    call: about_play(play=a.title)
    call: about_play(play=b.title)
    think: The adult prices are {{r1.adult_price}} and {{r2.adult_price}}, so I must multiply them by {{n}} and {{m}} and add.
    calc: {{n}} * {{r1.adult_price}} + {{m}} * {{r2.adult_price}}
    think: That is the total, so I can answer.
    say: They come to {{r3|round(2)}}.
  - |
    kind: stateful
    pick p: plays
    let n: rand(2, 8)
    offer: about_play
    user: Please book {{n}} seats for {{p.title}}. How many does that leave? || We'll take {{n}} seats at {{p.title}}! And how many are left after us?
    think: I need to book and see what is left, and I have the play {{p.title}} and the number {{n}}.
    call: book_seats(play=p.title, seats=n)
    think: That is done, so I can answer.
    say: Your {{n}} seats are booked, which leaves {{r1.seats_left}}.
  - |
    kind: stateful
    pick p: plays
    offer: about_puppet
    user: Send the star of {{p.title}} for fresh paint on 11 July 2027, please. || The lead puppet in {{p.title}} is chipped! Send it for paint on July 11th, 2027.
    think: I need the star before I can send it for paint, and I have the play {{p.title}} and the date 2027-07-11.
    call: about_play(play=p.title)
    think: The star is {{r1.star}}, so I must send it for paint.
    call: send_for_mending(puppet=r1.star, day='2027-07-11', job='paint')
    think: That is done, so I can answer.
    say: {{r1.star}} will go for painting that day.
  - |
    kind: stateful
    pick p: plays
    let n: rand(2, 8)
    offer: whats_on
    user: {{n}} seats for {{p.title}}, please! || Would you book us {{n}} seats at {{p.title}}?
    think: I need to book seats, and I have the play {{p.title}} and the number {{n}}.
    call: book_seats(play=p.title, seats=n)
    think: That is done, so I can answer.
    say: Your {{n}} seats for {{p.title}} are booked.
    user: Lovely! Which puppet is the star? || And who is the star of it?
    think: I need the star puppet, and I have the play {{p.title}}.
    call: about_play(play=p.title)
    think: I have the star, so I can answer.
    say: The star is {{r2.star}}.
  - |
    kind: ask
    pick p: plays
    offer: book_seats, about_play
    user: Please book seats at {{p.title}} for the family. || Book us in for {{p.title}}, dear.
    think: I need to book seats, and I have the play {{p.title}} but no number, so I must ask.
    say: How many seats would you like for {{p.title}}?
  - |
    kind: ask
    offer: send_for_mending, about_puppet
    user: Send the chipped puppet for paint on 11 July 2027. || One of the puppets has a loose knee! Send it for mending on May 3rd, 2027.
    think: I need to send a puppet for mending, and I have the date but no name, so I must ask.
    say: Which puppet should I send?
  - |
    kind: mend
    pick p: plays
    user: Who carved {{p.title}}? || Do you know whose carving we see in {{p.title}}?
    think: I need the carver, and I have the puppet {{p.title}}.
    wrong: about_puppet(puppet=p.title)
    think: {{p.title}} was not found that way, so it may be a play.
    call: about_play(play=p.title)
    think: I have the puppet {{r2.star}} but still need its carver.
    call: about_puppet(puppet=r2.star)
    think: I have the carver, so I can answer.
    say: {{r3.carver}} carved {{r3.name}}, the star of {{p.title}}.
  - |
    kind: not_found
    let n: choice('Captain Parsnip', 'The Tin Fox', 'Father Noon')
    offer: book_seats
    user: What does an adult pay for {{n}}? || How much is a grown-up's seat at the play {{n}}?
    think: I need the adult price, and I have the play {{n}}.
    call: about_play(play=n)
    think: {{n}} was not found, so I must say so.
    say: I couldn't find a play called {{n}}.
  - |
    kind: text
    pick v: reviews
    offer: about_play, book_seats
    user: Which part of {{v.play}} did the reviewer like best? || What do visitors say is the highlight of {{v.play}}?
    think: I need the visitor's favourite part, and I have the play {{v.play}}.
    call: audience_says(play=v.play)
    think: I have the review, so I can answer.
    say: The visitor liked {{v.best}} best.
  - |
    kind: text
    pick v: reviews
    offer: book_seats
    user: In a few words, what do people say of {{v.play}}? || Do sum up the review of {{v.play}} for me.
    think: I need a summary of the review, and I have the play {{v.play}}.
    call: audience_says(play=v.play)
    think: I have the review, so I can answer.
    say: A visitor found it {{v.gist}}.
  - |
    kind: parallel
    pick a, b: puppets
    offer: about_puppet
    user: On the first of June 2027, send {{a.name}} for paint and {{b.name}} for joints. || Please send {{a.name}} to be repainted and {{b.name}} to have the joints done, both on June 1st, 2027.
    think: I need to send both for mending, and I have the puppets {{a.name}} and {{b.name}} and the date.
    call: send_for_mending(puppet=a.name, day='2027-06-01', job='paint')
    call: send_for_mending(puppet=b.name, day='2027-06-01', job='joints')
    think: That is done, so I can answer.
    say: {{a.name}} will go for paint and {{b.name}} for joints that day.
  - |
    kind: no_tool
    offer: about_puppet
    user: How does a marionette differ from a glove puppet? || What makes a marionette different from a glove puppet, dear?
    think: I need the difference between two kinds of puppet, which takes no tool.
    say: A marionette hangs from strings, while a glove puppet is worn on the hand.
  - |
    kind: math
    pick u: puppets
    let g: choice(150, 275, 420)
    user: Posting {{u.name}} in a {{g}} g box. How many more grams before we hit the 3 kg limit?
    think: I need the weight to work out the grams to spare, and I have the puppet {{u.name}}.
    call: about_puppet(puppet=u.name)
    think: The weight is {{r1.weight_kg}} kg and a kg is 1000 g, so I must multiply and add the {{g}} g box.
    calc: {{r1.weight_kg}} * 1000 + {{g}}
    think: That is the parcel's weight, but I still need the room left, so I must take it from 3000 g.
    calc: 3000 - {{r2}}
    think: That is the room left, so I can answer.
    say: You have {{r3|round|int}} g to spare.
  - |
    kind: math
    pick u: puppets
    let h: choice(1.1, 1.25, 1.4)
    offer: about_play
    user: our booth opening is {{h}} m high, how many cm of headroom does {{u.name}} get
    think: I need the height to work out the headroom, and I have the puppet {{u.name}}.
    call: about_puppet(puppet=u.name)
    think: The height is {{r1.height_cm}} cm and the opening {{h}} m, so I must multiply the opening by 100 and subtract.
    calc: {{h}} * 100 - {{r1.height_cm}}
    think: That is the headroom, so I can answer.
    say: {{u.name}} has {{r2|round(1)}} cm of headroom.
  - |
    kind: math
    pick c: carvers
    user: My sister and I are sharing a 90 minute class with {{c.name}}, one fee between us. What's my half?
    think: I need the lesson rate to work out each share, and I have the carver {{c.name}}.
    call: about_carver(carver=c.name)
    think: The lesson rate is {{r1.lesson_per_hour}} an hour and 90 minutes are 1.5 hours, so I must multiply.
    calc: {{r1.lesson_per_hour}} * 1.5
    think: That is the fee, but I still need each share, so I must divide by 2.
    calc: {{r2}} / 2
    think: That is each share, so I can answer.
    say: Your half is {{'%.2f'|format(r3)}}.
  - |
    kind: stateful
    pick p: plays
    user: the school will have whatever's left for {{p.title}}, grab the lot
    think: I need the free seats before I can book them, and I have the play {{p.title}}.
    call: about_play(play=p.title)
    think: There are {{r1.seats}} seats and {{r1.seats_sold}} are sold, so I must subtract.
    calc: {{r1.seats}} - {{r1.seats_sold}}
    think: The free seats are {{r2}}, so I must book that many.
    call: book_seats(play=p.title, seats=r2|int)
    think: That is done, so I can answer.
    say: I booked the last {{r2}} seats for {{p.title}}.
  - |
    kind: stateful
    pick u: puppets
    user: {{u.name}}'s elbow has seized up, off for mending on 9 March 2027 please. Which operator should I warn?
    think: I need to send it for mending and then find its operator, and I have the puppet {{u.name}} and the date 2027-03-09.
    call: send_for_mending(puppet=u.name, day='2027-03-09', job='joints')
    think: That is done, but I still need the operator.
    call: about_puppet(puppet=u.name)
    think: I have the operator, so I can answer.
    say: {{u.name}} is booked for mending, and you should warn {{r2.operator}}.
  - |
    kind: mend
    pick u: puppets[1:]
    user: what wood does {{u.name}} use
    think: I need the wood, and I have the carver {{u.name}}.
    wrong: about_carver(carver=u.name)
    think: {{u.name}} was not found that way, so it may be a puppet.
    call: about_puppet(puppet=u.name)
    think: I have the carver {{r2.carver}} but still need their wood.
    call: about_carver(carver=r2.carver)
    think: I have the wood, so I can answer.
    say: {{u.name}}'s carver, {{r3.name}}, uses {{r3.wood}}.
  - |
    kind: chain
    pick p: plays
    offer: audience_says
    user: {{p.code}}: what's a kid's ticket, and what kind of puppet is the lead?
    think: I need the child price and the star's type, and I have the play {{p.code}}.
    call: about_play(play=p.code)
    think: I have the price and the puppet {{r1.star}} but still need its type.
    call: about_puppet(puppet=r1.star)
    think: I have the price and the type, so I can answer.
    say: A child pays {{r1.child_price}}, and {{r1.star}} is a {{r2.type}}.
  - |
    kind: no_tool
    offer: book_seats, send_for_mending
    user: What lovely seats those were, all 4 of us adored it. Goodbye dear!
    think: No tool is needed.
    say: I'm so glad you enjoyed it. Goodbye!
