tables:
  sessions:
    - [code, act, room, hours_booked, hours_used, takes]
    - [S-31, Velvet Static, Attic, 12, 7.5, 34]
    - [S-46, June Harrow, Chapel, 8, 2.25, 11]
    - [S-58, Paper Tigers, Bunker, 20, 13.5, 62]
    - [S-72, Low Orbit, Indigo, 6, 4.75, 18]
  rooms:
    - [name, engineer, day_rate_hourly, night_rate_hourly, console, live_area_m2, booth_area_m2]
    - [Attic, Sunny Baptiste, 42.5, 34.5, Trident 88, 28.4, 4.2]
    - [Chapel, Greta Holm, 78.4, 61.2, Neve 8068, 96.5, 9.6]
    - [Bunker, Rafa Quintero, 55.2, 44.8, API 1608, 41.8, 6.3]
    - [Indigo, Mina Farouk, 36.8, 29.6, SSL Origin, 19.7, 3.5]
  engineers:
    - [name, genre, mix_fee, master_fee, mobile, credits]
    - [Sunny Baptiste, soul, 145.5, 48.5, 555-0351, 64]
    - [Greta Holm, folk, 210, 72.25, 555-0362, 131]
    - [Rafa Quintero, punk, 120.75, 39.5, 555-0373, 87]
    - [Mina Farouk, electronica, 168.5, 55.75, 555-0384, 45]
  notes:
    - [code, text, redo, gist]
    - [S-31, The drums sound huge. The bass was flat in the bridge and needs redoing. Vocals can wait., the bass in the bridge, the drums are great but the bass needs redoing]
    - [S-46, The lead vocal is a keeper. A chair creaks over the piano intro so that needs redoing. The strings come next., the piano intro, the vocal is a keeper but the piano intro needs redoing]
    - [S-58, The energy was great all day. An amp buzzed through the guitar solo so it needs redoing. The rest is ready to mix., the guitar solo, all is ready to mix except a buzzing guitar solo]
    - [S-72, The synths are finished. The backing vocals clipped and need redoing. Everything is backed up. Good session., the backing vocals, the synths are finished but the backing vocals clipped]
tools:
  session:
    doc: Session sheet.
    params: {code: str}
    returns: find(sessions, code=code)
  room:
    doc: Rates, gear and house engineer.
    params: {name: str}
    returns: find(rooms, name=name)
  engineer:
    params: {name: str}
    returns: find(engineers, name=name)
  diary:
    doc: All session codes, with the act.
    returns: only(sessions, 'code', 'act')
  producer_notes:
    doc: What the producer wrote after a session.
    params: {code: str}
    returns: |
      {'session': code, 'notes': find(notes, code=code).text}
  extend:
    doc: Add hours to a session.
    changes: true
    params: {code: str, hours: int}
    returns: only(update(find(sessions, code=code), hours_booked=find(sessions, code=code).hours_booked + hours), 'code', 'hours_booked')
  bounce:
    doc: Export a session's mix to a file.
    changes: true
    params: {code: str, format: wav/mp3/flac}
    returns: |
      {'file': find(sessions, code=code).code ~ '_mix.' ~ format, 'size_mb': rand(6, 12, 1) if format == 'mp3' else rand(30, 70, 1)}
scripts:
  - |
    kind: chain
    pick s: sessions
    offer: engineer
    user: yo what console is in the room for {{s.code}} || which desk does {{s.code}}'s room have, man
    think: I need the room's console, and I have the session {{s.code}}.
    call: session(code=s.code)
    think: I have the room {{r1.room}} but still need its console.
    call: room(name=r1.room)
    think: I have the console, so I can answer.
    say: {{r2.name}} has the {{r2.console}}.
  - |
    kind: chain
    pick s: sessions
    offer: diary
    user: running late, gimme the mobile of the engineer on {{s.code}} || need to text {{s.code}}'s engineer, number?
    think: I need the engineer's mobile, and I have the session {{s.code}}.
    call: session(code=s.code)
    think: I have the room {{r1.room}} but still need its engineer's mobile.
    call: room(name=r1.room)
    think: I have the engineer {{r2.engineer}} but still need their mobile.
    call: engineer(name=r2.engineer)
    think: I have the mobile, so I can answer.
    say: {{r3.name}} is on {{r3.mobile}}.
  - |
    kind: chain
    pick s: sessions
    offer: engineer
    user: how big's the booth in the room {{s.act}} are recording in || we're {{s.act}}, what size is the booth in our room
    think: I need the room's booth size, but I have no session code, so I must search.
    call: diary()
    think: I have the session {{s.code}} but still need its room's booth size.
    call: session(code=s.code)
    think: I have the room {{r2.room}} but still need its booth size.
    call: room(name=r2.room)
    think: I have the size, so I can answer.
    say: The booth in {{r3.name}} is {{r3.booth_area_m2}} square metres.
  - |
    kind: chain
    pick o: rooms
    offer: session, bounce
    user: what's the engineer in {{o.name}} charge for mastering || could i get a track mastered by the {{o.name}} room's engineer, like what's the fee
    think: I need the engineer's mastering fee, and I have the room {{o.name}}.
    call: room(name=o.name)
    think: I have the engineer {{r1.engineer}} but still need their mastering fee.
    call: engineer(name=r1.engineer)
    think: I have the fee, so I can answer.
    say: {{r2.name}} charges {{r2.master_fee}} for mastering.
  - |
    kind: chain
    pick o: rooms
    offer: session
    user: if {{o.name}} is under 70 an hour at night, tell me what genre its engineer does || is the {{o.name}} room below 70 an hour nights? if so what's the engineer's genre
    think: I need the engineer's genre if nights are cheap enough, and I have the room {{o.name}}.
    call: room(name=o.name)
    think: I have the engineer {{r1.engineer}} but still need their genre, as {{r1.night_rate_hourly}} is under 70.
    call: engineer(name=r1.engineer)
    think: I have the genre, so I can answer.
    say: It is {{r1.night_rate_hourly}} an hour at night, and {{r2.name}} does {{r2.genre}}.
  - |
    kind: math
    pick s: sessions
    let n: rand(2, 6)
    offer: extend
    user: what would it cost to add {{n}} daytime hours to {{s.code}} || thinking about {{n}} more hours on {{s.code}} at the day rate, how much would that be
    think: I need the room's day rate to work out the cost of the extra hours, and I have the session {{s.code}}.
    call: session(code=s.code)
    think: I have the room {{r1.room}} but still need its day rate.
    call: room(name=r1.room)
    think: The day rate is {{r2.day_rate_hourly}} an hour, so I must multiply by the {{n}} hours.
    calc: {{n}} * {{r2.day_rate_hourly}}
    think: That is the cost, so I can answer.
    say: The extra hours would cost {{round(r3, 2)}}.
  - |
    kind: math
    pick a, b: engineers
    let n: rand(2, 4)
    let m: rand(5, 9)
    offer: room
    user: {{n}} mixes by {{a.name}} and {{m}} masters by {{b.name}}, total? || how much if {{a.name}} mixes {{n}} songs and {{b.name}} masters {{m}}
    think: I need the mix and mastering fees to work out the total fee, and I have the engineers {{a.name}} and {{b.name}}.
    call: engineer(name=a.name)
    call: engineer(name=b.name)
    think: The fees are {{r1.mix_fee}} a mix and {{r2.master_fee}} a master, so I must multiply by {{n}} and {{m}} and add.
    calc: {{n}} * {{r1.mix_fee}} + {{m}} * {{r2.master_fee}}
    think: That is the total, so I can answer.
    say: That comes to {{round(r3, 2)}}.
  - |
    kind: math
    pick o: rooms
    let n: rand(3, 9)
    let p: choice(5, 10, 20)
    offer: session
    user: {{n}} night hours in {{o.name}} plus {{p}}% tax, what are we looking at || price for the {{o.name}} room, {{n}} hrs overnight with {{p}}% tax on top
    think: I need the night rate to work out the cost with tax, and I have the room {{o.name}}.
    call: room(name=o.name)
    think: The night rate is {{r1.night_rate_hourly}} an hour, so I must multiply by the {{n}} hours and add {{p}}% tax.
    calc: {{n}} * {{r1.night_rate_hourly}} * (1 + {{p}} / 100)
    think: That is the cost with tax, so I can answer.
    say: It comes to {{round(r2, 2)}} with tax.
  - |
    kind: math
    pick s: sessions
    offer: extend
    user: how much time we got left on {{s.code}} || how many hours till {{s.code}} runs out
    think: I need the booked and used hours to work out the hours left, and I have the session {{s.code}}.
    call: session(code=s.code)
    think: The hours are {{r1.hours_booked}} booked and {{r1.hours_used}} used, so I must subtract.
    calc: {{r1.hours_booked}} - {{r1.hours_used}}
    think: That is the time left, so I can answer.
    say: {{s.code}} has {{r2}} hours left.
  - |
    kind: stateful
    pick s: sessions
    let n: rand(2, 5)
    offer: room
    user: stick {{n}} more hours on {{s.code}} || we're on a roll, extend {{s.code}} by {{n}} hrs
    think: I need to extend the session, and I have the session {{s.code}} and the time {{n}} hours.
    call: extend(code=s.code, hours=n)
    think: That is done, so I can answer.
    say: {{s.code}} now has {{r1.hours_booked}} hours booked.
    user: sweet, how many takes have we done || nice. take count so far?
    think: I need the number of takes, and I have the session {{s.code}}.
    call: session(code=s.code)
    think: I have the count, so I can answer.
    say: You have done {{r2.takes}} takes.
  - |
    kind: stateful
    pick s: sessions
    let n: rand(2, 5)
    offer: session
    user: add {{n}} hours to the {{s.act}} session || {{s.act}} need {{n}} more hrs, put em on
    think: I need to extend the session by {{n}} hours, but I have no session code, so I must search.
    call: diary()
    think: The session is {{s.code}}, so I must extend it by {{n}} hours.
    call: extend(code=s.code, hours=n)
    think: That is done, so I can answer.
    say: {{s.act}}'s session now has {{r2.hours_booked}} hours booked.
  - |
    kind: stateful
    pick s: sessions
    let f: choice('wav', 'mp3', 'flac')
    offer: session
    user: bounce {{s.code}} to {{f}} and tell me how big it is || export {{s.code}} as {{f}}, what's the file size
    think: I need to export the mix and get its size, and I have the session {{s.code}} and the format {{f}}.
    call: bounce(code=s.code, format=f)
    think: That is done, so I can answer.
    say: {{r1.file}} is exported and is {{r1.size_mb}} MB.
  - |
    kind: ask
    pick s: sessions
    offer: extend, session
    user: stick some more hours on {{s.code}} || we're on a roll, extend {{s.code}}
    think: I need to extend the session, and I have the session {{s.code}} but no hours, so I must ask.
    say: How many hours should I add to {{s.code}}?
  - |
    kind: ask
    let f: choice('wav', 'mp3', 'flac')
    offer: bounce, session
    user: bounce our mix to {{f}} || export my session as {{f}} dude
    think: I need to export the mix, and I have the format but no session code, so I must ask.
    say: Which session should I export?
  - |
    kind: mend
    pick o: rooms
    user: what's the mix fee with {{o.name}} || heard {{o.name}} is good, how much for a mix
    think: I need the mix fee, and I have the engineer {{o.name}}.
    wrong: engineer(name=o.name)
    think: {{o.name}} was not found that way, so it may be a room.
    call: room(name=o.name)
    think: I have the engineer {{r2.engineer}} but still need their mix fee.
    call: engineer(name=r2.engineer)
    think: I have the fee, so I can answer.
    say: {{r3.name}}, the engineer in {{o.name}}, charges {{r3.mix_fee}} for a mix.
  - |
    kind: not_found
    let x: choice('Velvet Moon', 'Marble Arcade', 'The Night Shift')
    offer: session
    user: what's the session code for {{x}} || we're {{x}}, which session is ours
    think: I need the act's session, but I have no session code, so I must search.
    call: diary()
    think: {{x}} was not found, so I must say so.
    say: I found no session for {{x}}.
  - |
    kind: text
    pick n: notes
    offer: session, extend
    user: what's the producer want redone on {{n.code}} || per the notes on {{n.code}}, what do we gotta re-record
    think: I need the part to redo, and I have the session {{n.code}}.
    call: producer_notes(code=n.code)
    think: I have the notes, so I can answer.
    say: The producer wants {{n.redo}} redone.
  - |
    kind: text
    pick n: notes
    offer: bounce
    user: quick version of the producer's notes on {{n.code}}? || sum up what the producer said about {{n.code}}
    think: I need a summary of the notes, and I have the session {{n.code}}.
    call: producer_notes(code=n.code)
    think: I have the notes, so I can answer.
    say: The producer says {{n.gist}}.
  - |
    kind: parallel
    pick s: sessions
    pick f, g: ['wav', 'mp3', 'flac']
    offer: session
    user: bounce {{s.code}} as {{f}} and {{g}} || label wants {{s.code}} in both {{f}} and {{g}}, export em
    think: I need to export the mix twice, and I have the session {{s.code}} and the formats {{f}} and {{g}}.
    call: bounce(code=s.code, format=f)
    call: bounce(code=s.code, format=g)
    think: That is done, so I can answer.
    say: I exported {{r1.file}} and {{r2.file}}.
  - |
    kind: no_tool
    pick w: [['overdubbing', 'recording a new part over tracks that already exist'], ['mastering', 'the final polish that prepares a mix for release'], ['a click track', 'a metronome that players hear while recording']]
    offer: engineer, session
    user: dumb question but what is {{w[0]}} || engineer keeps talking about {{w[0]}}, what's that mean
    think: I need the meaning of {{w[0]}}, which takes no tool.
    say: It is {{w[1]}}.
  - |
    kind: math
    pick o: rooms
    offer: session
    user: 90 mins in {{o.name}}, daytime, split between the three of us?
    think: I need the day rate to work out each share, and I have the room {{o.name}}.
    call: room(name=o.name)
    think: The rate is {{r1.day_rate_hourly}} an hour and 90 minutes are 1.5 hours, so I must multiply.
    calc: {{r1.day_rate_hourly}} * 1.5
    think: That is the total, but I still need each share, so I must divide by the 3 people.
    calc: {{r2|round(2)}} / 3
    think: That is each share, so I can answer.
    say: You each pay {{r3|round(2)}}.
  - |
    kind: math
    pick s: sessions
    offer: extend
    user: how many minutes is a take averaging on {{s.code}}
    think: I need the hours used and takes to work out the average, and I have the session {{s.code}}.
    call: session(code=s.code)
    think: The time used is {{r1.hours_used}} hours, so I must multiply by 60 and divide by the {{r1.takes}} takes.
    calc: {{r1.hours_used}} * 60 / {{r1.takes}}
    think: That is the average, so I can answer.
    say: A take averages {{r2|round(1)}} minutes.
  - |
    kind: math
    pick e: engineers
    offer: room
    user: Label gave us 900. What's left once {{e.name}} masters all eight songs?
    think: I need the mastering fee to work out the money left, and I have the engineer {{e.name}}.
    call: engineer(name=e.name)
    think: The mastering fee is {{r1.master_fee}}, so I must multiply by the 8 songs and take that from 900.
    calc: 900 - {{r1.master_fee}} * 8
    think: That is the money left, so I can answer.
    say: You have {{r2}} left.
  - |
    kind: stateful
    pick s: sessions
    offer: room
    user: {{s.code}} is a wrap, gimme a flac. how many takes did it end up being
    think: I need to export the mix and then count the takes, and I have the session {{s.code}} and the format flac.
    call: bounce(code=s.code, format='flac')
    think: That is done, but I still need the takes.
    call: session(code=s.code)
    think: I have the takes, so I can answer.
    say: I exported {{r1.file}}, and the session had {{r2.takes}} takes.
  - |
    kind: stateful
    pick s: sessions
    user: double our booking on {{s.code}}
    think: I need the booked hours before I can double them, and I have the session {{s.code}}.
    call: session(code=s.code)
    think: The booking is {{r1.hours_booked}} hours, so I must add that many.
    call: extend(code=s.code, hours=r1.hours_booked)
    think: That is done, so I can answer.
    say: {{s.code}} now has {{r2.hours_booked}} hours booked.
  - |
    kind: mend
    pick s: sessions
    user: takes so far on {{s.act}}?
    think: I need the takes, and I have the session {{s.act}}.
    wrong: session(code=s.act)
    think: {{s.act}} was not found that way, so I must search.
    call: diary()
    think: I have the session {{s.code}} but still need its takes.
    call: session(code=s.code)
    think: I have the takes, so I can answer.
    say: {{s.act}} have done {{r3.takes}} takes on {{s.code}}.
  - |
    kind: parallel
    pick n: notes
    offer: room, extend
    user: which room is {{n.code}} in and what are we re-recording
    think: I need the room and the part to redo, and I have the session {{n.code}}.
    call: session(code=n.code)
    call: producer_notes(code=n.code)
    think: I have the room and the part to redo, so I can answer.
    say: You are in {{r1.room}}, redoing {{n.redo}}.
  - |
    kind: no_tool
    offer: extend, bounce
    user: killer session man, gotta bounce. later!
    think: No tool is needed.
    say: Glad it went well, see you next time!
