tables:
  shows:
    - [title, slot_id, host, runtime_min, speech_min, spot_rate, sponsor_rate]
    - [Night Owl, S-11, Dex Marlowe, 120, 34.5, 42.5, 310.5]
    - [Blue Room, S-24, Anika Rao, 90, 21.5, 58.25, 425.75]
    - [Early Doors, S-37, Sunny Vale, 180, 96.5, 87.4, 640.2]
    - [The Attic, S-42, Lior Katz, 60, 18.5, 36.8, 255.9]
  hosts:
    - [name, studio, producer, agent, fee_per_show]
    - [Dex Marlowe, Marconi, Bea Lund, Carl Voss, 185.5]
    - [Anika Rao, Fishbowl, Tom Adeyemi, Mina Park, 212.25]
    - [Sunny Vale, Echo, Rosa Quint, Abel Stern, 340.75]
    - [Lior Katz, Penthouse, Ivo Petrak, Dana Wolfe, 128.4]
  studios:
    - [name, desk, guest_mics, phone_in_line, office_line, hire_per_hour]
    - [Marconi, Axia, 3, 555-0201, 555-0251, 48.5]
    - [Fishbowl, Studer, 5, 555-0202, 555-0252, 72.25]
    - [Echo, Lawo, 4, 555-0203, 555-0253, 64.8]
    - [Penthouse, Calrec, 2, 555-0204, 555-0254, 39.9]
  mail:
    - [show, text, wish, gist]
    - [Night Owl, I drive a lorry all night. Your show keeps me awake. Please play more soul., more soul, a lorry driver says the show keeps them awake]
    - [Blue Room, The live trio was superb. The piano was too quiet though. Could you repeat the session?, a repeat of the session, a listener loved the trio but found the piano quiet]
    - [Early Doors, We listen at breakfast. The jingles are far too loud. Bring back the riddle., the return of the riddle, a household finds the jingles too loud]
    - [The Attic, You played my wedding song. I had not heard it in years. Do publish the track list., a published track list, a listener was glad to hear their wedding song]
tools:
  show_lookup:
    doc: 'Fields: title, slot_id, host, runtime_min, speech_min, spot_rate, sponsor_rate.'
    params: {key: str | Title or slot id}
    returns: find(shows, slot_id=key) if key[:2]|upper == 'S-' else find(shows, title=key)
  host_lookup:
    doc: 'Fields: name, studio, producer, agent, fee_per_show.'
    params: {name: str}
    returns: find(hosts, name=name)
  studio_lookup:
    doc: 'Fields: name, desk, guest_mics, phone_in_line, office_line, hire_per_hour.'
    params: {name: str}
    returns: find(studios, name=name)
  schedule_list:
    doc: 'All shows. Fields: title, runtime_min.'
    params: {}
    returns: |
      {'count': len(shows), 'shows': only(shows, 'title', 'runtime_min')}
  runtime_set:
    doc: Sets a show's length.
    changes: true
    params: {title: str, minutes: int}
    returns: only(update(find(shows, title=title), runtime_min=minutes), 'title', 'runtime_min')
  studio_reserve:
    doc: 'Reserves a studio. Fields: ref, door_code.'
    changes: true
    params: {studio: str, date: date, session: morning/afternoon = morning}
    returns: |
      {'studio': find(studios, name=studio).name, 'session': session, 'ref': 'RS' ~ rand(100, 999), 'door_code': rand(1000, 9999)}
  mailbag_read:
    doc: Latest listener letter to a show.
    params: {title: str}
    returns: |
      {'show': title, 'body': find(mail, show=title).text}
scripts:
  - |
    kind: chain
    pick s: shows
    offer: studio_lookup
    user: Producer for the host of {{s.title}}? || Quick - who produces the presenter of {{s.title}}
    think: I need the host's producer, and I have the show {{s.title}}.
    call: show_lookup(key=s.title)
    think: I have the host {{r1.host}} but still need their producer.
    call: host_lookup(name=r1.host)
    think: I have the producer, so I can answer.
    say: {{r2.producer}} produces {{r1.host}}.
  - |
    kind: chain
    pick s: shows
    offer: studio_reserve
    user: Slot {{s.slot_id}} - studio phone-in number? || Need the number listeners call for the studio of slot {{s.slot_id}}
    think: I need the studio's phone-in number, and I have the show slot {{s.slot_id}}.
    call: show_lookup(key=s.slot_id)
    think: I have the host {{r1.host}} but still need their studio's phone-in number.
    call: host_lookup(name=r1.host)
    think: I have the studio {{r2.studio}} but still need its phone-in number.
    call: studio_lookup(name=r2.studio)
    think: I have the number, so I can answer.
    say: The phone-in number for {{r3.name}} is {{r3.phone_in_line}}.
  - |
    kind: chain
    pick k: ['longest', 'shortest']
    offer: studio_lookup
    user: Agent of whoever hosts our {{k}} show? || Who's the agent for the {{k}} show's presenter
    think: I need the {{k}} show's host's agent, but I have no show title, so I must search.
    call: schedule_list()
    let s: (r1.shows|sort(attribute='runtime_min'))[-1 if k == 'longest' else 0]
    think: I have the show {{s.title}} but still need its host's agent.
    call: show_lookup(key=s.title)
    think: I have the host {{r2.host}} but still need their agent.
    call: host_lookup(name=r2.host)
    think: I have the agent, so I can answer.
    say: {{r3.agent}} is the agent for {{r3.name}}, who hosts {{s.title}}.
  - |
    kind: chain
    pick h: hosts
    offer: studio_reserve
    user: Could I put 3 guests on mics in {{h.name}}'s studio? || 3 guests coming for {{h.name}}. Enough mics in the studio?
    think: I need the guest mics in the host's studio, and I have the host {{h.name}}.
    call: host_lookup(name=h.name)
    think: I have the studio {{r1.studio}} but still need its guest mics.
    call: studio_lookup(name=r1.studio)
    think: I have the count, so I can answer.
    say: {{'Yes' if r2.guest_mics >= 3 else 'No'}}, {{r2.name}} has {{r2.guest_mics}} guest mics.
  - |
    kind: chain
    pick s: shows
    offer: runtime_set, studio_lookup
    user: If {{s.title}} runs over 45 min, tell me which studio its host uses || {{s.title}} longer than 45 minutes? If so, host's studio please
    think: I need the host's studio if the show runs long, and I have the show {{s.title}}.
    call: show_lookup(key=s.title)
    think: I have the host {{r1.host}} but still need their studio.
    call: host_lookup(name=r1.host)
    think: I have the studio, so I can answer.
    say: It runs {{r1.runtime_min}} minutes, and {{r1.host}} uses {{r2.studio}}.
  - |
    kind: math
    pick s: shows
    offer: runtime_set
    user: Minutes of {{s.title}} that aren't talk? || After the speech, how much of {{s.title}} is left for music
    think: I need the length and speech time to work out the minutes left, and I have the show {{s.title}}.
    call: show_lookup(key=s.title)
    think: The length is {{r1.runtime_min}} minutes and speech takes {{r1.speech_min}}, so I must subtract.
    calc: {{r1.runtime_min}} - {{r1.speech_min}}
    think: That is the difference, so I can answer.
    say: That leaves {{r2}} minutes.
  - |
    kind: math
    pick h: hosts
    let n: rand(2, 7)
    offer: studio_reserve
    user: What would it cost to reserve {{h.name}}'s studio for {{n}} hours? || Price only - {{n}} hrs in the studio {{h.name}} uses
    think: I need the studio's hourly rate to work out the hire cost, and I have the host {{h.name}}.
    call: host_lookup(name=h.name)
    think: I have the studio {{r1.studio}} but still need its hourly rate.
    call: studio_lookup(name=r1.studio)
    think: The rate is {{r2.hire_per_hour}} an hour, so I must multiply by the {{n}} hours.
    calc: {{n}} * {{r2.hire_per_hour}}
    think: That is the total, so I can answer.
    say: {{r2.name}} would cost {{r3|round(2)}} for {{n}} hours.
  - |
    kind: math
    pick a, b: shows
    let n: rand(3, 6)
    let m: rand(7, 12)
    offer: schedule_list
    user: Client wants a quote - {{n}} spots on {{a.title}}, {{m}} on {{b.title}} || {{n}} ad spots in {{a.title}} + {{m}} in {{b.title}}. Total?
    think: I need both spot rates to work out the total, and I have the shows {{a.title}} and {{b.title}}.
    call: show_lookup(key=a.title)
    call: show_lookup(key=b.title)
    think: The spot rates are {{r1.spot_rate}} and {{r2.spot_rate}}, so I must multiply them by {{n}} and {{m}} and add.
    calc: {{n}} * {{r1.spot_rate}} + {{m}} * {{r2.spot_rate}}
    think: That is the total, so I can answer.
    say: The spots total {{r3|round(2)}}.
  - |
    kind: math
    pick h: hosts
    let p: choice(4, 6, 12)
    offer: show_lookup
    user: {{h.name}} wants {{p}}% more. New fee, to 2 decimals? || Fee for {{h.name}} after a {{p}}% rise? Two decimal places
    think: I need the fee to work out the raised fee, and I have the host {{h.name}}.
    call: host_lookup(name=h.name)
    think: The fee is {{r1.fee_per_show}} a show, so I must add {{p}}% to it.
    calc: {{r1.fee_per_show}} * (1 + {{p}} / 100)
    think: That is the raised fee, so I can answer.
    say: The fee would be {{r2|round(2)}} a show.
  - |
    kind: stateful
    pick s: shows
    let m: choice(45, 75, 150, 200)
    offer: show_lookup
    user: Make {{s.title}} {{m}} minutes || {{s.title}} goes to {{m}} min. Update it
    think: I need to change the length, and I have the show {{s.title}} and the length {{m}} minutes.
    call: runtime_set(title=s.title, minutes=m)
    think: That is done, so I can answer.
    say: {{s.title}} now runs {{r1.runtime_min}} minutes.
    user: Longest show now? || So what's the longest on the schedule
    think: I need the longest show.
    call: schedule_list()
    let t: r2.shows|max(attribute='runtime_min')
    think: I have the lengths, so I can answer.
    say: {{t.title}} is the longest, at {{t.runtime_min}} minutes.
  - |
    kind: stateful
    pick h: hosts
    offer: studio_lookup
    user: Reserve {{h.name}}'s studio, afternoon of 18 Feb 2027 || Grab the studio {{h.name}} uses for February 18th 2027, afternoon
    think: I need the studio before I can reserve it, and I have the host {{h.name}} and the date 2027-02-18.
    call: host_lookup(name=h.name)
    think: The studio is {{r1.studio}}, so I must reserve it for the afternoon of 2027-02-18.
    call: studio_reserve(studio=r1.studio, date='2027-02-18', session='afternoon')
    think: That is done, so I can answer.
    say: {{r2.studio}} is reserved for that afternoon under {{r2.ref}}.
  - |
    kind: stateful
    pick s: studios
    offer: studio_lookup
    user: Reserve studio {{s.name}} for 7 April 2027 and give me the door code || Book studio {{s.name}}, April 7 2027. Door code?
    think: I need to reserve it and get the door code, and I have the studio {{s.name}} and the date 2027-04-07.
    call: studio_reserve(studio=s.name, date='2027-04-07')
    think: That is done, so I can answer.
    say: {{s.name}} is reserved, and the door code is {{r1.door_code}}.
  - |
    kind: ask
    pick s: shows
    offer: runtime_set, show_lookup
    user: Shorten {{s.title}} || Change the length of {{s.title}}, asap
    think: I need to change the length, and I have the show {{s.title}} but no minutes, so I must ask.
    say: How many minutes should {{s.title}} run?
  - |
    kind: ask
    offer: studio_reserve
    user: Reserve the studio for 7 April 2027 || Studio booking for February 18th 2027, afternoon. Do it now
    think: I need to reserve a studio, and I have the date but no studio name, so I must ask.
    say: Which studio should I reserve?
  - |
    kind: mend
    offer: studio_lookup
    let h: find(hosts, name='Sunny Vale')
    user: Who produces {{h.name}}? || {{h.name}} - producer?
    think: I need the producer, and I have the show {{h.name}}.
    wrong: show_lookup(key=h.name)
    think: {{h.name}} was not found that way, so it may be a host.
    call: host_lookup(name=h.name)
    think: I have the producer, so I can answer.
    say: {{r2.producer}} produces {{h.name}}.
  - |
    kind: not_found
    let n: choice('Late Doors', 'Green Room', 'The Cellar')
    offer: host_lookup
    user: Who hosts {{n}}? || Presenter of the show {{n}}?
    think: I need the host, and I have the show {{n}}.
    call: show_lookup(key=n)
    think: {{n}} was not found, so I must say so.
    say: I found no show called {{n}}.
  - |
    kind: text
    pick m: mail
    offer: show_lookup, runtime_set
    user: Latest letter to {{m.show}} - what do they want? || What's the listener asking {{m.show}} for
    think: I need the listener's request, and I have the show {{m.show}}.
    call: mailbag_read(title=m.show)
    think: I have the letter, so I can answer.
    say: The listener asks for {{m.wish}}.
  - |
    kind: text
    pick m: mail
    offer: runtime_set
    user: {{m.show}} mailbag, one line || Gist of the last letter to {{m.show}}?
    think: I need a summary of the letter, and I have the show {{m.show}}.
    call: mailbag_read(title=m.show)
    think: I have the letter, so I can answer.
    say: In short, {{m.gist}}.
  - |
    kind: parallel
    pick s: studios
    offer: studio_lookup
    user: Reserve {{s.name}} morning and afternoon, twelfth of May 2027 || Book both sessions in studio {{s.name}} on May 12th 2027
    think: I need to reserve both sessions, and I have the studio {{s.name}} and the date.
    call: studio_reserve(studio=s.name, date='2027-05-12', session='morning')
    call: studio_reserve(studio=s.name, date='2027-05-12', session='afternoon')
    think: That is done, so I can answer.
    say: The morning is reserved under {{r1.ref}} and the afternoon under {{r2.ref}}.
  - |
    kind: no_tool
    offer: show_lookup, studio_lookup
    user: FM stands for what? || Quick, what's FM short for
    think: I need the meaning of FM, which takes no tool.
    say: FM stands for frequency modulation.
  - |
    kind: math
    pick s: shows
    offer: runtime_set
    user: {{s.title}} airs five nights a week. hours per fortnight?
    think: I need the length to work out the hours, and I have the show {{s.title}}.
    call: show_lookup(key=s.title)
    think: The length is {{r1.runtime_min}} minutes, so I must multiply by 5 nights and 2 weeks.
    calc: {{r1.runtime_min}} * 5 * 2
    think: That is the total in minutes, but I still need hours, so I must divide by 60.
    calc: {{r2}} / 60
    think: That is the total in hours, so I can answer.
    say: It airs {{r3}} hours a fortnight.
  - |
    kind: math
    pick s: shows
    user: Client's torn - sponsor {{s.title}} or buy ten spots. How much cheaper is sponsoring?
    think: I need the spot and sponsor rates to work out the saving, and I have the show {{s.title}}.
    call: show_lookup(key=s.title)
    think: A spot is {{r1.spot_rate}} and sponsoring is {{r1.sponsor_rate}}, so I must multiply the spot by 10 and subtract.
    calc: {{r1.spot_rate}} * 10 - {{r1.sponsor_rate}}
    think: That is the saving, so I can answer.
    say: Sponsoring is {{round(r2, 2)}} cheaper.
  - |
    kind: math
    pick s: studios
    offer: studio_reserve
    user: 3 of us splitting 180 mins in studio {{s.name}} with 2 others. each?
    think: I need the hourly rate to work out each share, and I have the studio {{s.name}}.
    call: studio_lookup(name=s.name)
    think: The rate is {{r1.hire_per_hour}} an hour and 180 minutes are 3 hours, so I must multiply.
    calc: {{r1.hire_per_hour}} * 3
    think: That is the total, but I still need each share, so I must divide by the 5 people.
    calc: {{r2}} / 5
    think: That is each share, so I can answer.
    say: You each pay {{round(r3, 2)}}.
  - |
    kind: stateful
    pick s: shows
    user: Boss says {{s.title}} is two and a half hours now. Update it - who presents that?
    think: I need to change the length and then find the host, and I have the show {{s.title}} and the length 150 minutes.
    call: runtime_set(title=s.title, minutes=150)
    think: That is done, but I still need the host.
    call: show_lookup(key=s.title)
    think: I have the host, so I can answer.
    say: {{s.title}} now runs 150 minutes, and {{r2.host}} presents it.
  - |
    kind: stateful
    pick a, b: shows
    user: make {{a.title}} as long as {{b.title}}
    think: I need {{b.title}}'s length before I can change {{a.title}}, and I have the show {{b.title}}.
    call: show_lookup(key=b.title)
    think: The length is {{r1.runtime_min}} minutes, so I must set {{a.title}} to that.
    call: runtime_set(title=a.title, minutes=r1.runtime_min)
    think: That is done, so I can answer.
    say: {{a.title}} now runs {{r2.runtime_min}} minutes.
  - |
    kind: mend
    pick m: mail
    let s: find(shows, title=m.show)
    user: what's the letter to {{s.slot_id}} asking for
    think: I need the listener's request, and I have the show {{s.slot_id}}.
    wrong: mailbag_read(title=s.slot_id)
    think: {{s.slot_id}} was not found that way, so it may be a slot.
    call: show_lookup(key=s.slot_id)
    think: I have the show {{r2.title}} but still need its letter.
    call: mailbag_read(title=r2.title)
    think: I have the request, so I can answer.
    say: The letter to {{r2.title}} asks for {{m.wish}}.
  - |
    kind: chain
    pick h: hosts
    user: {{h.name}} - agent's name, and what make of desk do they work on?
    think: I need the agent and the studio's desk, and I have the host {{h.name}}.
    call: host_lookup(name=h.name)
    think: I have the studio {{r1.studio}} but still need its desk.
    call: studio_lookup(name=r1.studio)
    think: I have the agent and the desk, so I can answer.
    say: The agent is {{r1.agent}}, and the desk in {{r1.studio}} is by {{r2.desk}}.
  - |
    kind: no_tool
    offer: runtime_set, studio_reserve
    user: how many minutes in an hour and a quarter of airtime, brain's gone
    think: I need the minutes in an hour and a quarter, which takes no tool.
    say: It is 75 minutes.
